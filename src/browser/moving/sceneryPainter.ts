import type { Place } from '../../looks/theme.js';
import type { Rect } from '../boards/layout.js';
import { tileStamps } from '../boards/stamp.js';
import { bandsOf, forEachCopy, isSideways } from './scenery.js';
import type { Band, MovingStage, SceneryState } from './scenery.js';

/** Drawing about so many pixels of a place is one step of preparing it. */
const PIXELS_A_STEP = 20_000;

type StampedBand = Band<Rect & { stamp: HTMLCanvasElement }>;

/**
 * Paints scenery into a box of a canvas. The ground and all that lies on it are drawn once into one
 * long picture, and copying that is what wipes the board.
 */
export function sceneryPainter(stage: MovingStage, box: Rect) {
  const { scene } = stage;
  const sideways = isSideways(stage.art);
  const builds = new Map<Place, { steps: Generator<void, StampedBand[]>; bands?: StampedBand[] }>();

  /** Whole pixels make each stamp a plain copy. */
  function drawBand(pen: CanvasRenderingContext2D, band: StampedBand, seconds: number, to: Rect) {
    forEachCopy(band, sideways, Math.round(seconds * band.speed), to, ({ stamp }, left, top) =>
      pen.drawImage(stamp, to.left + left, to.top + top),
    );
  }

  /** Draws a place in short steps. */
  function* build(place: Place): Generator<void, StampedBand[]> {
    const all = bandsOf(stage, place, box);
    const { length, speed } = all[0]!;
    const whole = { ...box, left: 0, top: 0, [sideways ? 'width' : 'height']: length };
    const picture = document.createElement('canvas');
    [picture.width, picture.height] = [whole.width, whole.height];
    const pen = picture.getContext('2d', { alpha: scene.showsThrough })!;
    pen.fillStyle = scene.color('board');
    if (!scene.showsThrough) pen.fillRect(0, 0, whole.width, whole.height);

    const bands: StampedBand[] = [{ things: [{ ...whole, stamp: picture }], length, speed }];
    let pixels = 0;
    for (const band of all) {
      const stampOf = tileStamps(scene);
      const keepsStep = band.speed === speed && (!speed || band.length === length);
      const passing: StampedBand | undefined =
        keepsStep && bands.length === 1 ? undefined : { ...band, things: [] };
      if (passing) bands.push(passing);
      for (const thing of band.things) {
        const stamped = { ...thing, stamp: stampOf(thing.face, thing.width, thing.height) };
        if (passing) passing.things.push(stamped);
        else drawBand(pen, { ...band, things: [stamped] }, 0, whole);
        pixels += thing.width * thing.height;
        if (pixels < PIXELS_A_STEP) continue;
        pixels = 0;
        yield;
      }
    }
    return bands;
  }

  /** Takes one more step with a place. Returns its bands once it is whole. */
  function prepare(place: Place): StampedBand[] | undefined {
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

  return (pen: CanvasRenderingContext2D, state: SceneryState): void => {
    const { previous, place, next, faded, seconds } = state;
    for (const old of builds.keys()) if (![previous, place, next].includes(old)) builds.delete(old);
    // All at once, the next place would cost several frames.
    if (seconds) prepare(next);
    drawPlace(pen, previous, seconds);
    if (previous === place) return;
    pen.globalAlpha = faded;
    drawPlace(pen, place, seconds);
    pen.globalAlpha = 1;
  };
}
