import type { PlaneKinds } from '../../../engine/games/plane/state.js';
import type { Art } from '../../themes/art.js';
import type { Look, Shape } from '../../themes/theme.js';
import { planeArt } from './art.js';
import { bossLooks } from './bossLooks.js';

const SMALL = ['bullet', 'orb', 'bolt'];

const widthOf = (tile: string) => (tile in bossLooks ? 1.1 : SMALL.includes(tile) ? 11 : 4.5);

function traced(shape: Shape, width: number): Shape {
  if (!shape.fill || shape.fill === 'board') return shape;
  return { path: shape.path, fill: 'board', stroke: shape.fill, width };
}

const tiles = Object.entries(planeArt.tiles as Record<string, Look>).map(([tile, { shapes }]) => [
  tile,
  { shapes: shapes!.map((shape) => traced(shape, widthOf(tile))) },
]);

/** The art in lines alone. A wire theme's own lines suit one cell, and would drown a boss. */
export const wireArt: Art<PlaneKinds> = { ...planeArt, tiles: Object.fromEntries(tiles) };
