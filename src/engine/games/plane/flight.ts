import { clamp } from '../../core/clamp.js';
import type { Direction } from '../../core/directions.js';
import { middleOfCell, moveTo, within } from './geometry.js';
import type { Plane, PlaneContext, PlaneState } from './state.js';

/** 1 if a direction is pressed, or has been held for long enough; else 0. */
function push({ held }: Plane, to: Direction, { input, options }: PlaneContext): number {
  held[to] = input.held.includes(to) ? Math.min(options.holdTicks, held[to] + 1) : 0;
  return held[to] === options.holdTicks || input.pressed.includes(to) ? 1 : 0;
}

/** Counts the ticks for which the plane has stayed within its own size of one spot. */
function linger(plane: Plane): void {
  const { x, y, width, spot } = plane;
  plane.lingered++;
  if (Math.abs(x - spot.x) <= width && Math.abs(y - spot.y) <= width) return;
  plane.spot = { x, y };
  plane.lingered = 0;
}

/** The plane follows a drag, or else the directions. It never leaves the board. */
export function flyPlane({ plane }: PlaneState, context: PlaneContext): void {
  const { columns, rows, planeSpeed, dragSpeed, dragLift, snap } = context.options;
  const { target } = context.input;
  let dx = (push(plane, 'right', context) - push(plane, 'left', context)) * planeSpeed;
  let dy = (push(plane, 'down', context) - push(plane, 'up', context)) * planeSpeed;
  if (target) {
    const follow = (to: number, from: number) =>
      clamp((snap ? middleOfCell(to) : to) - from, -dragSpeed, dragSpeed);
    dx = follow(target.x, plane.x);
    dy = follow(target.y - dragLift, plane.y);
  }
  const { x, y, width, height } = plane;
  moveTo(plane, within(x + dx, width, columns), within(y + dy, height, rows));
  linger(plane);
}
