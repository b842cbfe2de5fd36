import type { Direction, Point } from '../../core/directions.js';
import type { Outcome } from '../../core/frame.js';
import type { ContextOf } from '../../core/game.js';
import type { presets, SnakeOptions } from './options.js';

export const tiles = {
  head: '@',
  body: 'o',
  tail: { like: 'body' },
  food: '*',
  wall: '#',
  /** The head's cell: it is taken, and the head's sprite draws it. */
  underHead: { like: 'head', hidden: true },
} as const;

export const events = ['eat', 'die', 'win'] as const;

/** One snake. Its cells are in the grid, each linked to its neighbours. */
export interface Snake {
  head: Point;
  tail: Point;
  heading: Direction;
  /** The way from the tail to the next cell. */
  tailHeading: Direction;
  length: number;
  score: number;
}

export interface SnakeState {
  snakes: Snake[];
  foods: Point[];
  outcome?: Outcome;
}

/** The types of the snake game, as in `Frame<SnakeKinds>`. */
export interface SnakeKinds {
  options: SnakeOptions;
  state: SnakeState;
  action: Direction;
  tile: keyof typeof tiles;
  event: (typeof events)[number];
  preset: keyof typeof presets;
}

export type SnakeContext = ContextOf<SnakeKinds>;
