import { memo, useEffect, useState } from 'react';
import { bodyOf } from '../../route.js';
import { COLORS, crawl } from '../crawl.js';
import { rendererFor } from '../render.js';

const FILLED = { background: COLORS.snake };

const Cell = memo(({ filled }) => <div style={filled ? FILLED : undefined} />);

/** The usual hand-made React board: a CSS grid with one memoised component a cell. */
function Grid({ board }) {
  const { columns, rows, cellSize } = board;
  const indexOf = ({ x, y }) => y * columns + x;
  const [cells, setCells] = useState(() => {
    const cells = Array(columns * rows).fill(false);
    for (const cell of bodyOf(board)) cells[indexOf(cell)] = true;
    return cells;
  });
  useEffect(() => {
    crawl(board, (head, tail) =>
      setCells((cells) => cells.with(indexOf(tail), false).with(indexOf(head), true)),
    );
  }, []);

  const style = {
    display: 'grid',
    gridTemplate: `repeat(${rows}, ${cellSize}px) / repeat(${columns}, ${cellSize}px)`,
    width: columns * cellSize,
    height: rows * cellSize,
    contain: 'strict',
    background: COLORS.field,
  };
  return (
    <div style={style}>
      {cells.map((filled, i) => (
        <Cell key={i} filled={filled} />
      ))}
    </div>
  );
}

export default function mount(root, board) {
  rendererFor(root)(<Grid board={board} />);
}
