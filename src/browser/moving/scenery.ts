import type { Frame } from '../../engine/core/frame.js';
import { chanceFrom } from '../../looks/chance.js';
import { spellOut } from '../../looks/looks.js';
import type { MovingArt } from '../../looks/movingArt.js';
import type { Place, SceneryLayer } from '../../looks/theme.js';
import { between } from '../boards/easing.js';
import type { Face } from '../boards/faces.js';
import type { Stage } from '../boards/layer.js';
import { MAX_PIXELS, type Rect } from '../boards/layout.js';

/** Scenery that passes downwards is meant for a board of this size, and grows with a larger one. */
const [COLUMNS, ROWS] = [21, 32];
/** After so many cells the ground repeats, and so does a layer with a speed of its own. */
const [GROUND_CELLS, LAYER_CELLS] = [48, 96];
/** Steps of this share across the board never fall near one another. */
const GOLDEN = 0.618034;
/** Things narrower than so many cells are scattered freely. Larger ones are kept apart. */
const SMALL = 3;
/** Scattered things take these sizes in turn. */
const SIZES = [1, 0.68, 0.86];

/** A stage whose art is that of a game that moves freely. */
export type MovingStage = Stage & { art: MovingArt };

/** One object of the scenery, in device pixels from its band's top left. */
export interface Thing extends Rect {
  face: Face;
}

/** Things that pass together, at `speed` device pixels a second, and again after `length`. */
export interface Band<Item extends Rect = Thing> {
  things: Item[];
  length: number;
  speed: number;
}

/** The scenery's places. The game's own give way to any board that a site has chosen, by theme or by CSS. */
export function placesOf({ art, scene, theme }: MovingStage): readonly Place[] {
  const own = art.colors?.board;
  const colors = typeof own === 'object' ? Object.values(own) : [own];
  const hasOwnBoard = own
    ? colors.some((color) => color && scene.color(color) === scene.color('board'))
    : !theme.colors?.board;
  const isPlain =
    scene.showsThrough || !scene.channels('pattern')[3] || (theme.style ?? 'art') !== 'art';
  const arts = hasOwnBoard ? art.scenery : art.tintedScenery;
  const scenery = theme.scenery ?? (isPlain ? undefined : arts) ?? [];
  if (!('dark' in scenery)) return scenery;
  return scene.isDark ? scenery.dark : scenery.light;
}

function placeOfWave(places: readonly Place[], wave: number): Place {
  const lengths = places.map(({ waves = 2 }) => waves);
  let left = Math.max(wave - 1, 0) % lengths.reduce((sum, waves) => sum + waves);
  return places.find((_, index) => {
    left -= lengths[index]!;
    return left < 0;
  })!;
}

/** The scenery at a frame. While `place` fades in, `faded` is below 1 and `previous` shows under it. */
export interface SceneryState {
  previous: Place;
  place: Place;
  next: Place;
  faded: number;
  seconds: number;
}

/** Where scenery of at least one place stands at a frame. */
export function sceneryAt(
  { art, smooth }: MovingStage,
  places: readonly Place[],
  frame: Frame,
): SceneryState {
  const exact = art.wave?.(frame) ?? 1;
  const wave = Math.ceil(exact);
  const place = placeOfWave(places, wave);
  const previous = smooth && exact < wave ? placeOfWave(places, wave - 1) : place;
  const played = (frame.tick * frame.options.tickMs) / 1000;
  return {
    previous,
    place,
    next: placeOfWave(places, wave + 1),
    faded: previous === place ? 1 : exact % 1,
    seconds: smooth ? (art.sceneryTime?.(frame) ?? played) : 0,
  };
}

/** A place's ground as a face, if it has one. */
export function groundOf({ ground }: Place): Face | undefined {
  if (typeof ground !== 'object') return ground ? { tile: 'ground', fill: ground } : undefined;
  return { tile: 'ground', shapes: [{ path: 'M0 0H100V100H0z', fill: ground }] };
}

/** Whether the art's scenery passes to the left, and not downwards. */
export const isSideways = ({ scroll }: MovingArt) => scroll?.to === 'left';

/** Lays a place out over a box of device pixels: its ground first, and then a band for each layer. */
export function bandsOf({ art, scene }: MovingStage, place: Place, box: Rect): Band[] {
  const { cell } = scene.layout;
  const sideways = isSideways(art);
  const unit = sideways ? cell : Math.max(cell, Math.min(box.width / COLUMNS, box.height / ROWS));
  const [along, across] = sideways ? [box.width, box.height] : [box.height, box.width];
  const pixels = (cells: number) => Math.ceil(cells * unit);
  const groundSpeed = (art.scroll?.speed ?? 0) * unit;
  const groundLength = groundSpeed
    ? Math.floor(Math.min(GROUND_CELLS * unit, MAX_PIXELS / across))
    : along;

  function groundBand(): Band {
    const face = groundOf(place);
    // A gradient stays where it is.
    const [length, speed] = face?.shapes ? [along, 0] : [groundLength, groundSpeed];
    const [width, height] = sideways ? [length, across] : [across, length];
    return { things: face ? [{ face, left: 0, top: 0, width, height }] : [], length, speed };
  }

  function layerBand(layer: SceneryLayer, seed: number): Band {
    const { count } = layer;
    const chance = chanceFrom(seed);
    const faces = layer.looks.map((look) => ({ ...spellOut(look), tile: 'scenery' }));
    const speed = layer.speed ? layer.speed * unit : groundSpeed;
    const sizeOf = (scale: number) => ({
      width: pixels(layer.width * scale),
      height: pixels((layer.height ?? layer.width) * scale),
    });

    /** A thing that begins `at` some pixels along the band, and a share of the way across its range. */
    function thing(index: number, scale: number, at: number, share: number): Thing {
      const { width, height } = sizeOf(scale);
      const face = faces[index % faces.length]!;
      if (!sideways) {
        return { face, width, height, top: at, left: Math.round(share * across - width / 2) };
      }
      const cells = layer.bottom ?? layer.top;
      const [least = 0, most = least] = [cells ?? []].flat();
      const gap =
        cells === undefined ? share * across - height / 2 : between(least, most, share) * unit;
      const top = Math.round(layer.bottom === undefined ? gap : across - gap - height);
      return { face, width, height, left: at, top };
    }

    if (count === undefined) {
      const step = sizeOf(1)[sideways ? 'width' : 'height'];
      const things = faces.map((_, index) => thing(index, 1, index * step, 0.5));
      return { things, length: step * faces.length || along, speed };
    }
    const length = layer.speed ? Math.round(LAYER_CELLS * unit) : groundLength;
    const boards = sideways ? length / along : (across * length) / (COLUMNS * ROWS * unit ** 2);
    const total = faces.length && Math.round(count * boards);
    const start = chance(0, 1);
    const things = Array.from({ length: total }, (_, index) => {
      const share = (start + index * GOLDEN + chance(0, layer.width < SMALL ? 0.5 : 0.03)) % 1;
      const at = Math.round((length * (index + chance(0, 0.3))) / total);
      return thing(index, SIZES[index % SIZES.length]!, at, share);
    });
    return { things, length, speed };
  }

  return [groundBand(), ...place.layers.map(layerBand)];
}

/** The remainder that is never negative. */
export const wrap = (value: number, length: number) => ((value % length) + length) % length;

/** Visits each copy of a band's things that shows in a box of some size, once the band has `moved` so many pixels. */
export function forEachCopy<Item extends Rect>(
  { things, length }: Band<Item>,
  sideways: boolean,
  moved: number,
  { width, height }: Pick<Rect, 'width' | 'height'>,
  visit: (thing: Item, left: number, top: number) => void,
): void {
  for (const thing of things) {
    if (sideways) {
      const first = wrap(thing.left - moved + thing.width - 1, length) - thing.width + 1;
      for (let left = first; left < width; left += length) visit(thing, left, thing.top);
    } else {
      const first = wrap(thing.top + moved + thing.height - 1, length) - thing.height + 1;
      for (let top = first; top < height; top += length) visit(thing, thing.left, top);
    }
  }
}
