import { cellAt } from '../route.js';

export const COLORS = { field: '#eeeeee', snake: '#228833', food: '#cc3311' };

/** A snake with no game behind it: calls `move` each tick with its new head and its old tail. */
export function crawl(board, move) {
  let step = 0;
  setInterval(() => {
    move(cellAt(step + board.length, board), cellAt(step, board));
    step++;
  }, board.tickMs);
}
