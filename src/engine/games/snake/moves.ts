import { DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import { extendHead, neighbour, retractTail, swapEnds } from './body.js';
import { centreOf, isAt, isOpen } from './cells.js';
import type { SnakeOptions } from './options.js';
import type { Snake, SnakeContext, SnakeKinds, SnakeState } from './state.js';

/** What one snake does on this tick. */
export interface Move {
  snake: Snake;
  next: Point;
  /** What `next` held before anything moved. */
  tile: SnakeKinds['tile'] | undefined;
  /** The snake's `growing`, with what it is about to eat. Above 0, the tail stays. */
  growing: number;
  /** It hit something, or poison finished it. */
  crashed: boolean;
  moved: boolean;
}

const facesNeck = (snake: Snake, to: Direction) => snake.length > 1 && to === snake.neck;

/** Whether a direction would change nothing. */
export const isIdleTurn = (snake: Snake, to: Direction, options: SnakeOptions) =>
  to === snake.heading || (facesNeck(snake, to) && !options.reversible);

export function turn(snake: Snake, context: SnakeContext): void {
  const { pressed } = context.inputs[snake.player]!;
  const to = pressed.find((to) => !isIdleTurn(snake, to, context.options));
  if (!to) return;
  if (facesNeck(snake, to)) swapEnds(snake, context);
  else snake.heading = to;
}

export function plan(snake: Snake, { portals }: SnakeState, { grid, options }: SnakeContext): Move {
  const next = neighbour(options, snake.head, snake.heading, portals);
  const tile = grid.get(next.x, next.y);
  const growing = snake.growing + (tile === 'food' ? options.growth : 0);
  return { snake, next, tile, growing, crashed: false, moved: false };
}

/** Whether two heads make for one cell, or for each other's. */
const isHeadOn = (a: Move, b: Move) =>
  a !== b && (isAt(a.next, b.next) || (isAt(a.next, b.snake.head) && isAt(b.next, a.snake.head)));

/** Judges every move before any is made, so that no player gains by coming first. */
export function findCollisions(moves: Move[], { grid }: SnakeContext): void {
  const follows = (move: Move, ahead: Move) => isAt(move.next, ahead.snake.tail) && !ahead.growing;
  for (const move of moves) {
    const hasRoom = isOpen(grid, move.next) || moves.some((other) => follows(move, other));
    move.crashed = !hasRoom || moves.some((other) => isHeadOn(move, other));
  }
  // A snake that crashed keeps its tail's cell. One that followed it there stops, unharmed.
  for (const move of moves) {
    move.moved = !move.crashed && !moves.some((other) => other.crashed && follows(move, other));
  }
}

/** Moves all tails and then all heads, so that a head may take the cell that a tail leaves. */
export function makeMoves(moves: Move[], { portals }: SnakeState, context: SnakeContext): void {
  for (const { snake, growing, moved } of moves) {
    if (!moved) continue;
    if (growing) snake.growing = growing - 1;
    else retractTail(snake, portals, context);
  }
  for (const { snake, next, moved } of moves) {
    if (!moved) continue;
    if (portals.length && !isAt(next, neighbour(context.options, snake.head, snake.heading, []))) {
      context.emit('portal', { player: snake.player, ...centreOf(next) });
    }
    extendHead(snake, next, context);
  }
}

/** Whether a snake that is blocked ahead has no open cell to turn to. */
export const isBoxedIn = (snake: Snake, { portals }: SnakeState, { grid, options }: SnakeContext) =>
  DIRECTIONS.every(
    (to) => to === snake.heading || !isOpen(grid, neighbour(options, snake.head, to, portals)),
  );
