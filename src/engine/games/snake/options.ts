import type { Direction } from '../../core/directions.js';
import { decimal, flag, integer, MAX_SIDE, oneOf, type Declared } from '../../core/options.js';
import { levelText, MAX_ITEMS } from './level.js';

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
  /** Whether a snake with no room for `length` starts shorter. On for a level without a `length`. */
  fitLength: boolean;
  /** The direction at the start. A rival starts the opposite way. */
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
  /** One snake, or two that move at once. */
  players: 1 | 2;
  /** The board as text: `#` wall, `@` head, `o` body, `*` food, `x` poison, `1` to `9` portals. */
  level: string;
  /** How many foods are on the board at once. */
  foods: number;
  /** Cells gained a food. */
  growth: number;
  /** Percent of the first speed that each cell of growth adds. */
  speedUp: number;
  /** `speedUp` makes no move shorter than this. */
  minTickMs: number;
  /** A bonus appears after every so many foods; 0 for never. */
  bonusEvery: number;
  /** How many ticks a bonus stays. */
  bonusTicks: number;
  /** What a bonus is worth at first. It falls evenly until the bonus goes. */
  bonusPoints: number;
  /** How many poisons are on the board at once. */
  poisons: number;
  /** Cells lost a poison. A snake with no more than that dies. */
  shrink: number;
  /** Pairs of portals at random places, beside those of a level. */
  portals: number;
  /** A wall appears after every so many foods; 0 for never. */
  wallEvery: number;
  /** No wall, poison or portal appears within this many moves in a straight line from a head. */
  clearance: number;
  /** Seconds until the game ends; 0 for no limit. */
  timeLimit: number;
  /** Whether a blocked snake waits, and nothing kills. */
  peaceful: boolean;
}

export const options: Declared<SnakeOptions> = {
  columns: integer(20, 2, MAX_SIDE),
  rows: integer(20, 2, MAX_SIDE),
  tickMs: decimal(125, 1, 60_000),
  length: integer(3, 1, MAX_SIDE ** 2),
  fitLength: flag(false),
  heading: oneOf('right', 'left', 'up', 'down'),
  edges: oneOf('solid', 'wrap'),
  points: integer(1, 0, 1e6),
  foodMargin: integer(0, 0, MAX_SIDE),
  reversible: flag(false),
  goal: integer(0, 0, 1e9),
  players: oneOf(1, 2),
  level: levelText,
  foods: integer(1, 1, MAX_ITEMS),
  growth: integer(1, 0, 1000),
  speedUp: decimal(0, 0, 100),
  minTickMs: decimal(50, 1, 60_000),
  bonusEvery: integer(0, 0, 1000),
  bonusTicks: integer(40, 1, 1e6),
  bonusPoints: integer(10, 0, 1e6),
  poisons: integer(0, 0, MAX_ITEMS),
  shrink: integer(2, 0, MAX_SIDE ** 2),
  portals: integer(0, 0, 9),
  wallEvery: integer(0, 0, 1000),
  clearance: integer(3, 0, 100),
  timeLimit: integer(0, 0, 1e6),
  peaceful: flag(false),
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
  arcade: { speedUp: 2, bonusEvery: 5, portals: 1, wallEvery: 3 },
  zen: { edges: 'wrap', foods: 3, peaceful: true },
  duel: { players: 2, foods: 2, growth: 3 },
} satisfies Record<string, Partial<SnakeOptions>>;
