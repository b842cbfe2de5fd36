import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { neighbour } from '../../engine/games/snake/body.js';
import { isAt, opposite } from '../../engine/games/snake/cells.js';
import type { Snake, SnakeKinds } from '../../engine/games/snake/state.js';

/**
 * Only so many cells at each end of a snake change as it moves. The trunk between them is a tube of
 * one width that lies still, so a long snake costs no more than a short one.
 */
export const NECK_CELLS = 11;
export const TAIL_CELLS = 8;

/** The cells that a swallowed meal travels down the body in a tick. */
export const SWALLOW_PACE = 0.7;

/** A cell that a body passes through, with the sides that lead to its tail and to its head. */
export interface Joint extends Point {
  back: Direction;
  ahead: Direction;
  /** How many cells it lies behind the head. */
  index: number;
}

/** The ends of a snake at one tick, and how they got there. */
export interface Spine {
  snake: Snake;
  /** From the head back: the neck, the tail, and the cells that the tail is leaving. */
  joints: Joint[];
  /** Whether the head is gliding into its cell. */
  moved: boolean;
  /** How many cells the tail is leaving. */
  leaving: number;
  /** How far behind the head each meal has got. */
  swallows: number[];
}

/** The sides that a cell's links name. */
export const sidesOf = (links: number) => DIRECTIONS.filter((to) => links & COMPASS[to].link);

/** Follows a body from a cell through one of its sides: each cell, and the sides that lead in and on. */
function* follow({ grid, options, state }: Frame<SnakeKinds>, cell: Point, to: Direction) {
  for (;;) {
    const from = opposite(to);
    cell = neighbour(options, cell, to, state.portals);
    to = sidesOf(grid.links(cell.x, cell.y) & ~COMPASS[from].link)[0] ?? to;
    yield { x: cell.x, y: cell.y, from, to };
  }
}

function neckOf(frame: Frame<SnakeKinds>, { head, neck, heading, length }: Snake): Joint[] {
  const joints = [{ x: head.x, y: head.y, back: neck, ahead: heading, index: 0 }];
  for (const { x, y, from, to } of follow(frame, head, neck)) {
    if (joints.length >= Math.min(length, NECK_CELLS)) break;
    joints.push({ x, y, back: to, ahead: from, index: joints.length });
  }
  return joints;
}

function tailOf(frame: Frame<SnakeKinds>, { tail, tailHeading, length }: Snake): Joint[] {
  const count = Math.min(length - NECK_CELLS, TAIL_CELLS);
  if (count < 1) return [];
  const back = opposite(tailHeading);
  const joints = [{ x: tail.x, y: tail.y, back, ahead: tailHeading, index: length - 1 }];
  for (const { x, y, from, to } of follow(frame, tail, tailHeading)) {
    if (joints.length >= count) break;
    joints.unshift({ x, y, back: from, ahead: to, index: length - 1 - joints.length });
  }
  return joints;
}

/** The joints of the tick before from the new tail's back, unless the snake has swapped ends or lost too many. */
function oldTail({ joints, snake }: Spine, tail: Joint): Joint[] {
  const body = joints.filter(({ index }) => index < snake.length);
  const first = body.find((was) => isAt(was, tail) && (was.ahead === tail.ahead || !was.index));
  if (!first) return [];
  const rest = body.slice(body.indexOf(first));
  return rest.length === snake.length - first.index ? rest : [];
}

/** A snake's spine. With that of the tick before, it glides on from there; without, it lies still. */
export function spineOf(frame: Frame<SnakeKinds>, snake: Snake, before?: Spine): Spine {
  const joints = [...neckOf(frame, snake), ...tailOf(frame, snake)];
  if (!before) return { snake, joints, moved: false, leaving: 0, swallows: [] };

  const tail = joints.at(-1)!;
  const [was, ...leaving] = oldTail(before, tail);
  // The grid no longer knows by which side the tail came in.
  if (was && was.back !== tail.ahead) tail.back = was.back;
  joints.push(...leaving.map((joint, i) => ({ ...joint, index: snake.length + i })));

  const ate = frame.events.some(
    ({ type, player }) => player === snake.player && (type === 'eat' || type === 'bonus'),
  );
  const swallows = before.swallows.map((at) => at + SWALLOW_PACE).filter((at) => at < NECK_CELLS);
  return {
    snake,
    joints,
    moved: !isAt(snake.head, before.snake.head),
    leaving: leaving.length,
    swallows: ate ? [...swallows, 0] : swallows,
  };
}

/** Whether a head has moved on from some other cell than the one that it was in. */
export const hasSwappedEnds = (before: Spine, { moved, joints: [, neck] }: Spine) =>
  moved && !!neck && !isAt(neck, before.snake.head);

/** Whether a cell holds a portal of any pair. */
export const isPortal = ({ grid }: Frame<SnakeKinds>, { x, y }: Point) =>
  !!grid.get(x, y)?.startsWith('portal');
