import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import { isAt, opposite } from './cells.js';
import type { SnakeOptions } from './options.js';
import type { Snake, SnakeContext } from './state.js';

/**
 * The cell one move away: across a wrapping edge, and through `portals` (a state's list) to the
 * cell beyond the other end. Past a solid edge it is off the board. The opposite move leads back.
 */
export function neighbour(
  { columns, rows, edges }: SnakeOptions,
  from: Point,
  to: Direction,
  portals: readonly Point[],
): Point {
  // Counting the hops ends a ring of portals, which only a move from a portal can enter.
  for (let hops = portals.length; ; hops--) {
    const x = from.x + COMPASS[to].x;
    const y = from.y + COMPASS[to].y;
    const cell = edges === 'wrap' ? { x: (x + columns) % columns, y: (y + rows) % rows } : { x, y };
    const entrance = hops ? portals.findIndex((portal) => isAt(portal, cell)) : -1;
    if (entrance < 0) return cell;
    from = portals[entrance ^ 1]!;
  }
}

const bodyOf = (snake: Snake) => (snake.player ? 'rivalBody' : 'body');

/** Moves the head along its heading into `next`, and leaves body behind it. */
export function extendHead(snake: Snake, next: Point, { grid }: SnakeContext): void {
  const { head, heading, length } = snake;
  const links = grid.links(head.x, head.y) | COMPASS[heading].link;
  if (length) grid.set(head.x, head.y, bodyOf(snake), links);
  else snake.tail = next;
  if (length < 2) snake.tailHeading = heading;
  snake.head = next;
  snake.neck = opposite(heading);
  snake.length++;
  grid.set(next.x, next.y, 'underHead', length && COMPASS[snake.neck].link);
}

/** Frees the tail's cell. */
export function retractTail(
  snake: Snake,
  portals: readonly Point[],
  { grid, options }: SnakeContext,
): void {
  const { tail, tailHeading: moved } = snake;
  grid.set(tail.x, tail.y, undefined);
  snake.length--;
  if (!snake.length) return;
  snake.tail = neighbour(options, tail, moved, portals);
  const { x, y } = snake.tail;
  const links = grid.links(x, y) & ~COMPASS[opposite(moved)].link;
  grid.set(x, y, grid.get(x, y), links);
  // The one link that is left leads on, and the place of its bit is that of its direction.
  if (links) snake.tailHeading = DIRECTIONS[31 - Math.clz32(links)]!;
}

/** Makes the tail the head, facing away from its neck. */
export function swapEnds(snake: Snake, { grid }: SnakeContext): void {
  const { head, tail, neck, tailHeading } = snake;
  grid.set(head.x, head.y, bodyOf(snake), grid.links(head.x, head.y));
  grid.set(tail.x, tail.y, 'underHead', grid.links(tail.x, tail.y));
  snake.head = tail;
  snake.tail = head;
  snake.neck = tailHeading;
  snake.heading = opposite(tailHeading);
  snake.tailHeading = neck;
}
