import { drawTurned } from '../boards/stamp.js';

/** Turns are rounded to so many degrees, and scales to this share, which keeps their number small. */
const [DEGREES, SCALE] = [2, 0.02];
/** The most pixels that are kept in all, and for one turn of a stamp. */
const [MAX_PIXELS, MAX_EACH] = [6e6, 1e5];

/**
 * A `drawTurned` that draws each turn of a stamp once, and copies it from then on. Without a GPU, a
 * turned picture costs many times a plain copy.
 */
export function turnedStamps(): typeof drawTurned {
  const caches = new WeakMap<HTMLCanvasElement, Map<number, HTMLCanvasElement>>();
  let room = MAX_PIXELS;

  /** The copy has the same margin on opposite sides, so that its centre is the stamp's. */
  function copyOf(stamp: HTMLCanvasElement, rotation: number, scale: number) {
    const angle = (rotation * Math.PI) / 180;
    const [cos, sin] = [Math.abs(scale * Math.cos(angle)), Math.abs(scale * Math.sin(angle))];
    const side = (own: number, other: number) =>
      own + 2 * Math.ceil((cos * own + sin * other - own + 1) / 2);
    const [width, height] = [side(stamp.width, stamp.height), side(stamp.height, stamp.width)];
    if (width * height > Math.min(room, MAX_EACH)) return undefined;
    room -= width * height;
    const copy = Object.assign(document.createElement('canvas'), { width, height });
    drawTurned(copy.getContext('2d')!, stamp, width / 2, height / 2, rotation, scale);
    return copy;
  }

  return (pen, stamp, x, y, rotation, scale) => {
    const turns = Math.round(rotation / DEGREES) % (360 / DEGREES);
    const steps = Math.round(scale / SCALE);
    if (!caches.has(stamp)) caches.set(stamp, new Map());
    const cache = caches.get(stamp)!;
    const key = steps * 720 + turns;
    const copy = cache.get(key) ?? copyOf(stamp, turns * DEGREES, steps * SCALE);
    if (!copy) return drawTurned(pen, stamp, x, y, rotation, scale);
    cache.set(key, copy);
    pen.drawImage(copy, x - copy.width / 2, y - copy.height / 2);
  };
}
