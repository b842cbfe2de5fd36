import type { Direction, Point } from '../../core/directions.js';
import type { ContextOf } from '../../core/game.js';
import type { Outcome } from '../../core/status.js';
import type { presets, SnakeOptions } from './options.js';

export const tiles = {
  head: '@',
  body: 'o',
  tail: { like: 'body' },
  food: '*',
  wall: '#',
  bonus: '$',
  poison: 'x',
  portal: '%',
  portal2: { like: 'portal' },
  portal3: { like: 'portal' },
  rivalHead: { like: 'head' },
  rivalBody: { like: 'body' },
  rivalTail: { like: 'body' },
  /** A head's cell: it is taken, and the head's sprite draws it. */
  underHead: { like: 'head', hidden: true },
  /** A cell that no snake can reach: it looks empty, but nothing is ever put there. */
  unreachable: { like: 'empty', hidden: true },
} as const;

export const events = ['eat', 'bonus', 'poison', 'portal', 'wall', 'die', 'win'] as const;

/** One snake. Its cells are in the grid, each linked to its neighbours. */
export interface Snake {
  player: number;
  head: Point;
  tail: Point;
  heading: Direction;
  /** The way from the head to the cell behind it. Only a snake that waits has turned from it. */
  neck: Direction;
  /** The way from the tail to the next cell. */
  tailHeading: Direction;
  length: number;
  /** For how many more moves the tail stays. */
  growing: number;
  score: number;
}

/** What a snake game holds beside its grid. */
export interface SnakeState {
  snakes: Snake[];
  foods: readonly Point[];
  /** Pair after pair: 0 and 1 lead to each other, as do 2 and 3. */
  portals: readonly Point[];
  bonus?: Point & { readonly ticksLeft: number };
  /** How many poisons are on the board. */
  poisons: number;
  /** How many foods all snakes have eaten. */
  eaten: number;
  /** The tick on which the latest was eaten, or 0. */
  fedAt: number;
  /** The longest snake's length at the start. */
  startLength: number;
  /** What remains of `timeLimit`. */
  msLeft: number;
  outcome?: Outcome;
  winners?: number[];
}

/** Shares all that the rules only ever replace. Naming each field is much faster than a spread. */
export const copy = (state: SnakeState): SnakeState => ({
  snakes: state.snakes.map((snake) => ({
    player: snake.player,
    head: snake.head,
    tail: snake.tail,
    heading: snake.heading,
    neck: snake.neck,
    tailHeading: snake.tailHeading,
    length: snake.length,
    growing: snake.growing,
    score: snake.score,
  })),
  foods: state.foods,
  portals: state.portals,
  bonus: state.bonus,
  poisons: state.poisons,
  eaten: state.eaten,
  fedAt: state.fedAt,
  startLength: state.startLength,
  msLeft: state.msLeft,
});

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
