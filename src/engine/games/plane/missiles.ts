import { isOnBoard } from './geometry.js';
import type { Rules } from './options.js';
import type { Missile, PlaneState } from './state.js';
import type { Tile } from './tiles.js';

/** A new shot, bullet or power-up. */
export function missile(
  state: PlaneState,
  tile: Tile,
  size: number,
  x: number,
  y: number,
  dx: number,
  dy: number,
): Missile {
  return { id: state.nextId++, tile, x, y, dx, dy, width: size, height: size };
}

/** Removes from a list what is `gone`, in place: most ticks remove nothing, and should cost little. */
export function remove<Item>(items: Item[], gone: (item: Item) => boolean): void {
  let kept = 0;
  for (const item of items) if (!gone(item)) items[kept++] = item;
  if (kept < items.length) items.length = kept;
}

export function removeStrays(missiles: Missile[], options: Rules): void {
  remove(missiles, (each) => !isOnBoard(each, options));
}
