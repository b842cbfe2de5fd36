import type { Direction } from '../../core/directions.js';
import { decimal, flag, integer, MAX_SIDE, oneOf, type Declared } from '../../core/options.js';

/** The rules of a snake game. */
export interface SnakeOptions {
  /** The board's width in cells. */
  columns: number;
  /** The board's height in cells. */
  rows: number;
  /** Milliseconds a move. */
  tickMs: number;
  /** The snake's length at the start. */
  length: number;
  /** The direction at the start. */
  heading: Direction;
  /** Whether an edge kills, or leads to the other side. */
  edges: 'solid' | 'wrap';
  /** Points a food. */
  points: number;
  /** Food keeps this many cells from each edge while there is room. */
  foodMargin: number;
  /** Whether the opposite direction swaps head and tail. */
  reversible: boolean;
  /** The score that wins the game; 0 for none. */
  goal: number;
}

export const options: Declared<SnakeOptions> = {
  columns: integer(20, 2, MAX_SIDE),
  rows: integer(20, 2, MAX_SIDE),
  tickMs: decimal(125, 1, 60_000),
  length: integer(3, 1, MAX_SIDE ** 2),
  heading: oneOf('right', 'left', 'up', 'down'),
  edges: oneOf('solid', 'wrap'),
  points: integer(1, 0, 1e6),
  foodMargin: integer(0, 0, MAX_SIDE),
  reversible: flag(false),
  goal: integer(0, 0, 1e9),
};

const easyx = {
  columns: 64,
  rows: 48,
  tickMs: 100,
  heading: 'left',
  edges: 'wrap',
  foodMargin: 2,
} as const;

export const presets = {
  modern: {},
  console: { columns: 60, rows: 20, tickMs: 300, length: 1, points: 10 },
  easyx,
  train: { ...easyx, reversible: true },
} satisfies Record<string, Partial<SnakeOptions>>;
