import { clamp } from '../engine/core/clamp.js';
import type { BoardOptions, Game } from '../engine/core/game.js';
import type { Option } from '../engine/core/options.js';

/** The CSS pixels that a board may take. */
export interface Room {
  width: number;
  height: number;
}

/** Smaller cells than this, in CSS pixels, are hard to follow under a thumb. */
const SMALLEST_CELL = 16;
const FEWEST_CELLS = 5;

/**
 * The columns and rows that fill a room best. The board keeps about the number of cells that its
 * rules give it, so that scores on a phone and on a desktop can be compared. A small board
 * cannot, and so keeps its size.
 */
export function sizeToFit(
  { options }: Game,
  { width, height }: Room,
  { columns, rows }: BoardOptions,
) {
  if (columns * rows < FEWEST_CELLS ** 2) return { columns, rows };
  const largest = Math.min(width / (options.columns.min ?? 1), height / (options.rows.min ?? 1));
  const wanted = Math.sqrt((width * height) / (columns * rows));
  const side = Math.max(Math.min(wanted, largest), SMALLEST_CELL);
  const wholeCells = (length: number, { min = 0, max = Infinity }: Option<number>) =>
    [Math.floor, Math.ceil].map((round) =>
      clamp(Math.max(round(length / side), FEWEST_CELLS), min, max),
    );
  const sizes = wholeCells(width, options.columns).flatMap((columns) =>
    wholeCells(height, options.rows).map((rows) => ({ columns, rows })),
  );
  const covered = ({ columns, rows }: (typeof sizes)[number]) =>
    columns * rows * Math.min(width / columns, height / rows) ** 2;
  return sizes.reduce((best, size) => (covered(size) > covered(best) ? size : best));
}
