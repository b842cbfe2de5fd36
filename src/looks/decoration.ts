// Sprites that are only shown, for the `sprites` of a game's moving art.
import type { Point } from '../engine/core/directions.js';
import type { ShownSprite } from './movingArt.js';
import { oval } from './plane/shapes.js';
import type { Look } from './theme.js';

/** Decoration of a size around a centre. */
export function around(
  id: string,
  look: Look,
  { x, y }: Point,
  width: number,
  height = width,
): ShownSprite {
  return { id, tile: 'decoration', look, x: x - width / 2, y: y - height / 2, width, height };
}

/** A tag that shows a multiplier, for each from 2 to 5. */
export const MULTIPLIERS: readonly Look[] = [2, 3, 4, 5].map((times) => ({
  shapes: [{ path: oval(50, 50, 45), fill: 'accent', stroke: 'onAccent', width: 8 }],
  text: `×${times}`,
  textSize: 46,
  color: 'onAccent',
}));
