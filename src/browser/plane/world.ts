import { hasBoss, waveOf } from '../../engine/games/plane/launch.js';
import { chanceFrom } from '../../looks/chance.js';
import { spellOut } from '../../looks/looks.js';
import type { Place, SceneryLayer } from '../../looks/theme.js';
import type { Stage } from '../boards/layer.js';
import { MAX_PIXELS, type Rect } from '../boards/layout.js';
import { tileStamps } from '../boards/stamp.js';
import type { PlaneFrame } from './frame.js';

/** The board that a layer's `count` and sizes are meant for. On a larger one the scenery grows with it. */
const [COLUMNS, ROWS] = [21, 32];
/** The ground repeats after so many cells, and passes at so many a second. */
const GROUND_ROWS = 48;
const GROUND_SPEED = 2.4;
/** A moving layer repeats after so many cells. */
const LAYER_ROWS = 96;
/** Steps of this share across the board never fall near one another. */
const GOLDEN = 0.618034;
/** Things narrower than so many cells are many, and quick to draw. */
const SMALL = 3;
/** The things of a layer take these sizes in turn. */
const SIZES = [1, 0.68, 0.86];

/** A picture in a band that repeats. `top` is from the band's top edge. */
interface Thing {
  stamp: HTMLCanvasElement;
  left: number;
  top: number;
}

/** Things that pass together, at `speed` device pixels a second, and again after `length`. */
interface Band {
  things: Thing[];
  length: number;
  speed: number;
}

/** The place that a wave is fought over. */
export function placeOf(places: readonly Place[], wave: number): Place | undefined {
  const lengths = places.map(({ waves = 2 }) => waves);
  let left = (wave - 1) % lengths.reduce((sum, waves) => sum + waves, 0);
  return places.find((_, index) => {
    left -= lengths[index]!;
    return left < 0;
  });
}

/** How much of the calm before a wave has passed, from 0 to 1. */
export function calmPassed({ state: { calm, wave }, options }: PlaneFrame): number {
  if (!calm) return 1;
  const pauses = hasBoss(waveOf(wave, options), options) ? 2 : 1;
  return 1 - calm / (pauses * options.wavePause);
}

/** Draws a band that has moved on for some seconds into a box. Whole pixels make each stamp a plain copy. */
function drawBand(pen: CanvasRenderingContext2D, band: Band, seconds: number, box: Rect) {
  const { things, length, speed } = band;
  const moved = Math.round(seconds * speed);
  for (const { stamp, left, top } of things) {
    const first = ((top + moved + stamp.height) % length) - stamp.height;
    for (let y = first; y < box.height; y += length) {
      pen.drawImage(stamp, box.left + left, box.top + y);
    }
  }
}

/**
 * Paints the world as it is `lag` of a tick before a frame, into a box in device pixels. All that
 * lies on the ground is drawn once into one tall picture, and copying that is what wipes the board.
 */
export function worldPainter({ scene, smooth }: Stage, places: readonly Place[], box: Rect) {
  const unit = Math.max(scene.layout.cell, Math.min(box.width / COLUMNS, box.height / ROWS));
  const groundLength = Math.floor(Math.min(GROUND_ROWS * unit, MAX_PIXELS / box.width));
  const builds = new Map<Place, { steps: Generator<void, Band[]>; bands?: Band[] }>();

  function* bandOf(layer: SceneryLayer, seed: number, length: number): Generator<void, Band> {
    const { width, height = width, speed = 0 } = layer;
    const stampOf = tileStamps(scene);
    const chance = chanceFrom(seed);
    const faces = layer.looks.map((look) => ({ ...spellOut(look), tile: 'scenery' }));
    const boards = (box.width * length) / (COLUMNS * ROWS * unit ** 2);
    const count = faces.length && Math.round(layer.count * boards);
    const isSmall = width < SMALL;
    const start = chance(0, 1);
    const things: Thing[] = [];
    for (let index = 0; index < count; index++) {
      const pixels = (cells: number) => Math.ceil(cells * unit * SIZES[index % SIZES.length]!);
      const stamp = stampOf(faces[index % faces.length]!, pixels(width), pixels(height));
      // Small things are strewn, and large ones kept apart.
      const across = (start + index * GOLDEN + chance(0, isSmall ? 0.5 : 0.03)) % 1;
      const top = Math.round((length * (index + chance(0, 0.3))) / count);
      things.push({ stamp, left: Math.round(across * box.width - stamp.width / 2), top });
      if (!isSmall) yield;
    }
    return { things, length, speed: speed * unit };
  }

  /** Draws a place in short steps: its ground, and then the layers that pass over that. */
  function* build({ ground, layers }: Place): Generator<void, Band[]> {
    const whole = { left: 0, top: 0, width: box.width, height: groundLength };
    const stamp = document.createElement('canvas');
    [stamp.width, stamp.height] = [whole.width, whole.height];
    const pen = stamp.getContext('2d', { alpha: scene.showsThrough })!;
    for (const color of [scene.showsThrough ? undefined : 'board', ground]) {
      if (!color) continue;
      pen.fillStyle = scene.color(color);
      pen.fillRect(0, 0, whole.width, whole.height);
    }
    const things = [{ stamp, left: 0, top: 0 }];
    const bands = [{ things, length: groundLength, speed: GROUND_SPEED * unit }];
    for (const [index, layer] of layers.entries()) {
      if (layer.speed) bands.push(yield* bandOf(layer, index, Math.round(LAYER_ROWS * unit)));
      else {
        const band = yield* bandOf(layer, index, groundLength);
        for (const thing of band.things) {
          drawBand(pen, { ...band, things: [thing] }, 0, whole);
          if (layer.width >= SMALL) yield;
        }
      }
    }
    return bands;
  }

  /** Takes one more step with a place. Returns its bands once it is whole. */
  function prepare(place: Place): Band[] | undefined {
    const building = builds.get(place) ?? { steps: build(place) };
    builds.set(place, building);
    building.bands ??= building.steps.next().value ?? undefined;
    return building.bands;
  }

  function drawPlace(pen: CanvasRenderingContext2D, place: Place, seconds: number) {
    let bands = prepare(place);
    while (!bands) bands = prepare(place);
    for (const band of bands) drawBand(pen, band, seconds, box);
  }

  return (pen: CanvasRenderingContext2D, frame: PlaneFrame, lag: number): void => {
    const seconds = smooth ? ((frame.tick - lag) * frame.options.tickMs) / 1000 : 0;
    const { wave } = frame.state;
    const place = placeOf(places, wave)!;
    const next = placeOf(places, wave + 1)!;
    const arrived = smooth ? calmPassed(frame) : 1;
    const previous = arrived < 1 && wave > 1 ? placeOf(places, wave - 1)! : place;
    for (const old of builds.keys()) if (![previous, place, next].includes(old)) builds.delete(old);
    // All at once, the next place would cost several frames.
    if (frame.tick) prepare(next);
    drawPlace(pen, previous, seconds);
    if (previous === place) return;
    pen.globalAlpha = arrived;
    drawPlace(pen, place, seconds);
    pen.globalAlpha = 1;
  };
}
