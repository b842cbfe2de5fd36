import { decimal, integer, MAX_SIDE, type Declared } from '../../core/options.js';

/** The rules of a doodle. */
export interface DoodleOptions {
  /** The board's width in cells. */
  columns: number;
  /** The board's height in cells. */
  rows: number;
  /** Milliseconds a move. */
  tickMs: number;
}

export const options: Declared<DoodleOptions> = {
  columns: integer(64, 2, MAX_SIDE),
  rows: integer(48, 2, MAX_SIDE),
  tickMs: decimal(100, 1, 60_000),
};
