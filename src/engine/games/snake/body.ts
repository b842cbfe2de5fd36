import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import type { SnakeOptions } from './options.js';
import type { Snake, SnakeContext } from './state.js';

/** The cell one step away. Beyond a solid edge it is off the board. */
export function neighbour(
  { columns, rows, edges }: SnakeOptions,
  from: Point,
  to: Direction,
): Point {
  const x = from.x + COMPASS[to].x;
  const y = from.y + COMPASS[to].y;
  return edges === 'wrap' ? { x: (x + columns) % columns, y: (y + rows) % rows } : { x, y };
}

/** Moves the head into the next cell, and leaves body behind it. */
export function extendHead(snake: Snake, { grid, options }: SnakeContext): void {
  const { head, heading } = snake;
  const { link, opposite } = COMPASS[heading];
  if (snake.length) grid.set(head.x, head.y, 'body', grid.links(head.x, head.y) | link);
  snake.head = neighbour(options, head, heading);
  grid.set(snake.head.x, snake.head.y, 'underHead', snake.length && COMPASS[opposite].link);
  if (snake.length < 2) snake.tailHeading = heading;
  if (!snake.length++) snake.tail = snake.head;
}

/** Frees the tail's cell. */
export function retractTail(snake: Snake, { grid, options }: SnakeContext): void {
  grid.set(snake.tail.x, snake.tail.y, undefined);
  if (!--snake.length) return;
  const { x, y } = (snake.tail = neighbour(options, snake.tail, snake.tailHeading));
  const links = grid.links(x, y) & ~COMPASS[COMPASS[snake.tailHeading].opposite].link;
  grid.set(x, y, grid.get(x, y), links);
  if (links) snake.tailHeading = DIRECTIONS[31 - Math.clz32(links)]!;
}

/** Makes the tail the head, facing away from its neck. */
export function swapEnds(snake: Snake, { grid }: SnakeContext): void {
  const { head, tail, heading, tailHeading } = snake;
  grid.set(head.x, head.y, 'body', grid.links(head.x, head.y));
  grid.set(tail.x, tail.y, 'underHead', grid.links(tail.x, tail.y));
  snake.head = tail;
  snake.tail = head;
  snake.heading = COMPASS[tailHeading].opposite;
  snake.tailHeading = COMPASS[heading].opposite;
}
