import { Display } from 'rot-js';
import { bodyOf } from '../../route.js';
import { COLORS, crawl } from '../crawl.js';

/** No React and no game: two cells a tick. */
export default function mount(root, board) {
  const display = new Display({
    width: board.columns,
    height: board.rows,
    fontSize: board.cellSize,
    forceSquareRatio: true,
    bg: COLORS.field,
  });
  root.append(display.getContainer());
  // A background without a character is the cheapest thing that it draws.
  const paint = ({ x, y }, color) => display.draw(x, y, null, null, color);

  for (const cell of bodyOf(board)) paint(cell, COLORS.snake);
  crawl(board, (head, tail) => {
    paint(tail, COLORS.field);
    paint(head, COLORS.snake);
  });
}
