import { decimal, integer, MAX_SIDE, oneOf, type Declared } from '../../core/options.js';

/** The rules of a plane game. */
export interface PlaneOptions {
  columns: number;
  rows: number;
  tickMs: number;
  weapon: 'single' | 'flash';
  goal: number;
}

export const options: Declared<PlaneOptions> = {
  columns: integer(30, 1, MAX_SIDE),
  rows: integer(20, 2, MAX_SIDE),
  tickMs: decimal(50, 1, 60_000),
  weapon: oneOf('single', 'flash'),
  goal: integer(0, 0, 1e9),
};

export const presets = { console: {}, laser: { weapon: 'flash' } } as const;
