import { COMPASS, DIRECTIONS, type Direction } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import type { Look } from '../../looks/theme.js';
import type { Layout } from './layout.js';

/** All that a board needs in order to draw. A change of size, theme or colours makes a new one. */
export interface Scene {
  layout: Layout;
  look(tile: string): Look | undefined;
  /** A look's colour as a canvas takes it. */
  color(color: string): string;
  font: string;
  image(url: string): HTMLImageElement;
}

/** Paints what differs between the frame that was painted last, if any, and this one. */
export type Paint = (frame: Frame, last: Frame | undefined) => void;

/** One tile at one size, in device pixels, before it is turned. Both boards draw from this. */
export interface Picture extends Look {
  width: number;
  height: number;
  /** The gap beside the box where it is not linked. */
  gap: number;
  /** The box's distance from each side, and the radius of each corner, in CSS order. */
  margins: number[];
  radii: number[];
  /** The width of an outline. */
  line: number;
  fontSize: number;
}

/** How many quarter turns clockwise a tile is shown at. Text and images stay upright. */
export const turnsOf = (look: Look | undefined, facing: Direction = 'right'): number =>
  look?.text || look?.image ? 0 : (DIRECTIONS.indexOf(facing) + 3) % 4;

/** A sprite that faces somewhere is linked that way, as a snake's tail is. */
export const spriteLinks = (facing?: Direction): number => (facing ? COMPASS.right.link : 0);

function measure(
  look: Look,
  { cell }: Layout,
  width: number,
  height: number,
  links: number,
): Picture {
  const side = Math.min(width, height);
  const gap = Math.min(Math.round(((look.inset ?? 0) * cell) / 100), (side - 1) >> 1);
  const linked = DIRECTIONS.map((to) => look.joined && links & COMPASS[to].link);
  const radius = (Math.min(look.radius ?? 0, 50) * (side - 2 * gap)) / 100;
  const line = Math.ceil(cell / 16);
  return {
    ...look,
    shapes: look.shapes?.map((shape) => ({
      width: (line * 100) / Math.sqrt(width * height),
      ...shape,
    })),
    width,
    height,
    gap,
    margins: linked.map((isLinked) => (isLinked ? 0 : gap)),
    radii: linked.map((isLinked, i) => (isLinked || linked.at(i - 1) ? 0 : radius)),
    line,
    // Emoji and wide scripts reach beyond their font size.
    fontSize: side * (/^[ -~]$/.test(look.text ?? '') ? 1 : 0.84),
  };
}

/** Sprites come in any size, so a tile's cache is emptied when it holds this many pictures. */
const MAX_CACHED = 256;

/** Renders each tile once for each size, links and turn at which it is asked for. */
export function cachePictures<Rendered>(
  scene: Scene,
  render: (picture: Picture, turns: number) => Rendered,
) {
  const caches = new Map<string, Map<number, Rendered | undefined>>();
  return (tile: string, width: number, height: number, links: number, turns = 0) => {
    if (!caches.has(tile)) caches.set(tile, new Map());
    const cache = caches.get(tile)!;
    const key = ((height * 2 ** 16 + width) * 16 + links) * 4 + turns;
    if (!cache.has(key)) {
      if (cache.size > MAX_CACHED) cache.clear();
      const look = scene.look(tile);
      if (turns % 2) [width, height] = [height, width];
      cache.set(key, look && render(measure(look, scene.layout, width, height, links), turns));
    }
    return cache.get(key);
  };
}
