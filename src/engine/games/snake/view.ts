import { DIRECTIONS, isDirection, type Direction, type Point } from '../../core/directions.js';
import type { Frame } from '../../core/frame.js';
import { anyOf, refuse } from '../../core/refuse.js';
import { neighbour } from './body.js';
import type { Snake, SnakeKinds } from './state.js';

/** What a player finds in a cell. `'body'` is any part of its own snake, `'rival'` of the other. */
export type SnakeCell =
  'empty' | 'food' | 'bonus' | 'poison' | 'portal' | 'wall' | 'body' | 'rival';

/** A frame as one player's pilot reads it. No call costs more on a larger board. */
export interface SnakeView {
  readonly head: Point;
  readonly tail: Point;
  readonly heading: Direction;
  readonly length: number;
  /** For how many more moves the tail stays where it is. */
  readonly growing: number;
  readonly foods: readonly Point[];
  /** The bonus, while there is one. */
  readonly bonus: (Point & { readonly ticksLeft: number }) | undefined;
  /** What is in a cell. Off the board it is a `'wall'`. */
  at(cell: Point): SnakeCell;
  /** The cell one move from the head, or from `from`: across wrapping edges and through portals. */
  next(to: Direction, from?: Point): Point;
}

/** A player's snake. Refuses a frame of another game, and a player who is not in this one. */
export function snakeOf(frame: Frame<SnakeKinds>, player: number): Snake {
  const snakes = frame?.state?.snakes ?? refuse('The frame', frame, 'a frame of snake');
  return snakes[player] ?? refuse('The player', player, anyOf([...snakes.keys()]));
}

/** What `player` finds in a cell. */
export function cellAt(frame: Frame<SnakeKinds>, player: number, x: number, y: number): SnakeCell {
  const tile = frame.grid.get(x, y);
  switch (tile) {
    case undefined:
      return frame.grid.has(x, y) ? 'empty' : 'wall';
    case 'food':
    case 'bonus':
    case 'poison':
      return tile;
    case 'portal':
    case 'portal2':
    case 'portal3':
      return 'portal';
    case 'body':
      return player ? 'rival' : 'body';
    case 'rivalBody':
      return player ? 'body' : 'rival';
    case 'underHead': {
      const { head } = frame.state.snakes[player]!;
      return head.x === x && head.y === y ? 'body' : 'rival';
    }
    default:
      return 'wall';
  }
}

/** Reads a frame for a pilot of your own, as `player` sees it. */
export function snakeView(frame: Frame<SnakeKinds>, player = 0): SnakeView {
  const { head, tail, heading, length, growing } = snakeOf(frame, player);
  const { foods, bonus, portals } = frame.state;
  return {
    head,
    tail,
    heading,
    length,
    growing,
    foods,
    bonus,
    at: ({ x, y }) => cellAt(frame, player, x, y),
    next: (to, from = head) =>
      isDirection(to)
        ? neighbour(frame.options, from, to, portals)
        : refuse('A direction', to, anyOf(DIRECTIONS)),
  };
}
