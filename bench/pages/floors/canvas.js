import { bodyOf } from '../../route.js';
import { COLORS, crawl } from '../crawl.js';

/** A timer fills the new head's cell and the old tail's, on an opaque canvas. */
export default function mount(root, board) {
  const { columns, rows, cellSize } = board;
  const canvas = root.appendChild(document.createElement('canvas'));
  canvas.width = columns * cellSize;
  canvas.height = rows * cellSize;
  const context = canvas.getContext('2d', { alpha: false });
  function paint({ x, y }, color) {
    context.fillStyle = color;
    context.fillRect(x * cellSize, y * cellSize, cellSize, cellSize);
  }

  context.fillStyle = COLORS.field;
  context.fillRect(0, 0, canvas.width, canvas.height);
  for (const cell of bodyOf(board)) paint(cell, COLORS.snake);
  crawl(board, (head, tail) => {
    paint(tail, COLORS.field);
    paint(head, COLORS.snake);
  });
}
