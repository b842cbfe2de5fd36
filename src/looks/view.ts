import type { GridView } from '../engine/core/grid.js';
import { integer, MAX_SIDE, oneOf } from '../engine/core/options.js';
import { checkKeys } from '../engine/core/refuse.js';

/**
 * How much of the board is seen: so many columns and rows around the game's camera, or the
 * `'whole'` of it. With `'auto'` it is whole unless its cells would be too small to play on.
 */
export type View = 'auto' | 'whole' | { columns?: number; rows?: number };

/** The columns and rows that give the board's box its shape. */
export function viewSize({ columns, rows }: Pick<GridView, 'columns' | 'rows'>, view?: View) {
  const wanted = typeof view === 'object' ? view : {};
  return {
    columns: Math.min(wanted.columns ?? columns, columns),
    rows: Math.min(wanted.rows ?? rows, rows),
  };
}

/** Throws an error that says what is wrong with a view. */
export function checkView(view: unknown, name: string): void {
  if (typeof view !== 'object') return void oneOf('auto', 'whole').check(view, name);
  checkKeys(view, ['columns', 'rows'], name);
  for (const [side, cells] of Object.entries(view as object)) {
    if (cells !== undefined) integer(1, 1, MAX_SIDE).check(cells, `${name}.${side}`);
  }
}
