import { memo, useEffect, useState } from 'react';
import { Layer, Rect, Stage } from 'react-konva';
import { bodyOf } from '../../route.js';
import { COLORS, crawl } from '../crawl.js';
import { rendererFor } from '../render.js';

const Cell = memo(({ cell, size }) => (
  <Rect
    x={cell.x * size}
    y={cell.y * size}
    width={size}
    height={size}
    fill={COLORS.snake}
    perfectDrawEnabled={false}
  />
));

/** The tail's rectangle becomes the head's, so that one node changes a tick. */
function Snake({ board }) {
  const [{ cells }, setSnake] = useState(() => ({ cells: bodyOf(board), tail: 0 }));
  useEffect(() => {
    crawl(board, (head) =>
      setSnake(({ cells, tail }) => ({
        cells: cells.with(tail, head),
        tail: (tail + 1) % cells.length,
      })),
    );
  }, [board]);
  return cells.map((cell, i) => <Cell key={i} cell={cell} size={board.cellSize} />);
}

export default function mount(root, board) {
  const { columns, rows, cellSize } = board;
  rendererFor(root)(
    <Stage width={columns * cellSize} height={rows * cellSize}>
      <Layer listening={false}>
        <Snake board={board} />
      </Layer>
    </Stage>,
  );
}
