import { COMPASS, DIRECTIONS, type Direction } from '../../engine/core/directions.js';
import { urlOf } from '../../looks/looks.js';
import type { Look } from '../../looks/theme.js';
import type { Rect } from './layout.js';
import type { Face } from './faces.js';
import type { Scene } from './scene.js';

/** An image, and where each copy of its frame lies in a tile. What lies outside the tile is cut off. */
export interface PlacedImage {
  element: HTMLImageElement;
  frame: number;
  frames: number;
  copies: Rect[];
}

/** One face at one size, in device pixels, before it is turned. Both boards draw from this. */
export interface Picture extends Face {
  width: number;
  height: number;
  /** The gap beside the box where it is not linked. */
  gap: number;
  /** The box's distance from each side, and the radius of each corner, in CSS order. */
  margins: Sides;
  radii: Sides;
  /** The width of an outline. */
  line: number;
  fontSize: number;
  placed?: PlacedImage;
}

/** In CSS pixels. An outline grows with the cells up to this, beyond which it would fill small details. */
const MAX_LINE = 3;

type Sides = [number, number, number, number];

/** How many quarter turns clockwise a tile is shown at. Text and images stay upright unless the look says so. */
export const turnsOf = (look: Look | undefined, facing: Direction = 'right'): number =>
  (look?.turns ?? !(look?.text || look?.image)) ? (DIRECTIONS.indexOf(facing) + 3) % 4 : 0;

/** A sprite that faces somewhere is linked that way, as a snake's tail is. */
export const spriteLinks = (facing?: Direction): number => (facing ? COMPASS.right.link : 0);

function placeImage(face: Face, scene: Scene, width: number, height: number) {
  const { image, fit = 'contain', frame = 0, frames = 1 } = face;
  const element = image && scene.image(urlOf(image));
  if (!element) return undefined;
  // An SVG with no size of its own may report none.
  const shape = element.naturalWidth / frames / element.naturalHeight || 1;
  const copies: Rect[] = [];
  if (fit === 'repeat') {
    const { edge } = scene.layout;
    for (let y = 0; edge(y) < height - 1; y++) {
      for (let x = 0; edge(x * shape) < width - 1 && x < width; x++) {
        const [left, top] = [edge(x * shape), edge(y)];
        const [right, bottom] = [edge((x + 1) * shape), edge(y + 1)];
        // A cell may be one pixel larger than another, and the last copy takes that up.
        copies.push({
          left,
          top,
          width: (right === width - 1 ? width : right) - left,
          height: (bottom === height - 1 ? height : bottom) - top,
        });
      }
    }
  } else if (fit === 'stretch') {
    copies.push({ left: 0, top: 0, width, height });
  } else {
    const tall = Math.round((fit === 'cover' ? Math.max : Math.min)(width / shape, height));
    const wide = Math.round(tall * shape);
    copies.push({
      left: (width - wide) >> 1,
      top: (height - tall) >> 1,
      width: wide,
      height: tall,
    });
  }
  return { element, frame, frames, copies };
}

/** The largest font in which a face's text fits a box of this width, on a tile whose shorter side is `side`. */
function fitText({ text, textSize }: Face, scene: Scene, width: number, side: number): number {
  if (!text) return 0;
  const wide = scene.textWidth(text);
  // One plain character fills its cell, as on a terminal. Emoji and wide scripts reach beyond their font size.
  const most = (side * (textSize ?? (/^[ -~]$/.test(text) ? 100 : 84))) / 100;
  return Math.min(most, (width * ([...text].length > 1 ? 0.86 : 1.1)) / wide);
}

function measure(face: Face, scene: Scene, width: number, height: number, links: number): Picture {
  const { cell, css } = scene.layout;
  const side = Math.min(width, height);
  const gap = Math.min(Math.round(((face.inset ?? 0) * cell) / 100), (side - 1) >> 1);
  const linked = DIRECTIONS.map((to) => face.joined && links & COMPASS[to].link);
  const radius = (Math.min(face.radius ?? 0, 50) * (side - 2 * gap)) / 100;
  const line = Math.ceil(Math.min(cell / 16, MAX_LINE / parseFloat(css(1))));
  return {
    ...face,
    shapes: face.shapes?.map((shape) => ({
      ...shape,
      width: shape.width ?? (line * 100) / Math.sqrt(width * height),
    })),
    width,
    height,
    gap,
    margins: linked.map((isLinked) => (isLinked ? 0 : gap)) as Sides,
    radii: linked.map((isLinked, i) => (isLinked || linked.at(i - 1) ? 0 : radius)) as Sides,
    line,
    fontSize: fitText(face, scene, width - 2 * gap, side),
    placed: placeImage(face, scene, width, height),
  };
}

/** Sprites come in any size, so a face's cache is emptied when it holds this many pictures. */
const MAX_CACHED = 256;

/** Renders each face once for each size, links and turn at which it is asked for. */
export function cachePictures<Rendered>(
  scene: Scene,
  render: (picture: Picture, turns: number) => Rendered,
) {
  const caches = new WeakMap<Face, Map<number, Rendered>>();
  return (face: Face, width: number, height: number, links = 0, turns = 0): Rendered => {
    let cache = caches.get(face);
    if (!cache || cache.size > MAX_CACHED) {
      cache = new Map();
      caches.set(face, cache);
    }
    const key = ((height * 2 ** 16 + width) * 16 + links) * 4 + turns;
    let rendered = cache.get(key);
    if (!rendered) {
      if (turns % 2) [width, height] = [height, width];
      rendered = render(measure(face, scene, width, height, links), turns);
      cache.set(key, rendered);
    }
    return rendered;
  };
}
