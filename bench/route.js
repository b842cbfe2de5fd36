/**
 * The route of most snakes in the benchmark: along a row, up one, and back, for ever. It visits
 * each cell once a lap, so the snake never dies. On a board whose rows are a multiple of four, the
 * kit lays its snake along this route.
 */

/** The way on from a cell. */
export function headingAt({ x, y }, { columns }) {
  if (y % 2) return x > 0 ? 'left' : 'up';
  return x < columns - 1 ? 'right' : 'up';
}

/** The cell that lies `step` cells after the bottom right corner. */
export function cellAt(step, { columns, rows }) {
  const y = rows - 1 - (Math.floor(step / columns) % rows);
  return { x: y % 2 ? columns - 1 - (step % columns) : step % columns, y };
}

/** The cells of a snake that starts in that corner, from its tail to its head. */
export const bodyOf = (board) => Array.from({ length: board.length }, (_, i) => cellAt(i, board));

const SQUARE = ['right', 'up', 'left', 'down'];

/** The other route, a square with sides of six cells: the way on at a tick. */
export const sideAt = (tick) => SQUARE[Math.floor(tick / 6) % SQUARE.length];
