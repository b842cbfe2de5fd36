import { clamp } from '../../core/clamp.js';
import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { BoardOptions } from '../../core/game.js';

/** A box around its middle, in hundredths of a cell. `dx` and `dy` are its latest move. */
export interface Body {
  x: number;
  y: number;
  dx: number;
  dy: number;
  width: number;
  height: number;
}

/** `value` times `part` over `whole`, as an integer that is never −0. */
export const scale = (value: number, part: number, whole = 100) =>
  Math.round((value * part) / whole) | 0;

/** The middle of the cell that a position lies in. */
export const middleOfCell = (position: number) => Math.floor(position / CELL) * CELL + CELL / 2;

/** `length` times the sine of whole degrees, by Bhaskara's fraction: the same in every engine. */
export function sine(length: number, degrees: number): number {
  const turn = ((degrees % 360) + 360) % 360;
  const arc = (turn % 180) * (180 - (turn % 180));
  return scale(turn < 180 ? length : -length, 4 * arc, 40_500 - arc);
}

export const cosine = (length: number, degrees: number) => sine(length, degrees + 90);

/** A move of `length` from one point towards another; straight down if they are the same. */
export function towards(from: Point, to: Point, length: number): Point {
  const x = to.x - from.x;
  const y = to.y - from.y;
  const distance = Math.floor(Math.sqrt(x * x + y * y));
  if (!distance) return { x: 0, y: length };
  return { x: scale(length, x, distance), y: scale(length, y, distance) };
}

/**
 * Whether a point that has just moved by (dx, dy) to (x, y) was at any moment inside a box around
 * the origin. So nothing passes through anything, however fast. Touching the edge does not count.
 */
export function swept(x: number, y: number, dx: number, dy: number, width: number, height: number) {
  if (Math.abs(2 * x - dx) >= width + Math.abs(dx)) return false;
  if (Math.abs(2 * y - dy) >= height + Math.abs(dy)) return false;
  const across = width * Math.abs(dy) + height * Math.abs(dx);
  return !across || 2 * Math.abs(x * dy - y * dx) < across;
}

/** Whether two bodies met, while the first moved by (dx, dy) against the second. */
export const met = (a: Body, b: Body, dx = 0, dy = 0) =>
  swept(a.x - b.x, a.y - b.y, dx, dy, a.width + b.width, a.height + b.height);

/** Whether any of a body is on the board. */
export const isOnBoard = ({ x, y, width, height }: Body, { columns, rows }: BoardOptions) =>
  2 * y + height > 0 &&
  2 * y - height < 2 * rows * CELL &&
  2 * x + width > 0 &&
  2 * x - width < 2 * columns * CELL;

/** The nearest position at which something of this size is wholly within so many cells. */
export function within(position: number, size: number, cells: number): number {
  const half = Math.ceil(size / 2);
  return clamp(position, half, cells * CELL - half);
}

export function moveTo(body: Body, x: number, y: number): void {
  body.dx = x - body.x;
  body.dy = y - body.y;
  body.x = x;
  body.y = y;
}

export function moveOn(body: Body): void {
  body.x += body.dx;
  body.y += body.dy;
}
