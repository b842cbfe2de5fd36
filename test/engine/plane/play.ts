import fc from 'fast-check';
import { advance, plane, start, toText } from 'grid-arcade/engine';

export const ACTIONS = ['up', 'right', 'down', 'left', 'fire'];
export const FIRE = { pressed: ['fire'] };
export const RUNS = { seed: 6, numRuns: 60 };

/** The frames of so many ticks. `input` is an input, or a pilot. */
export function* frames(frame, ticks, input?) {
  for (let i = 0; i < ticks && !frame.status.outcome; i++) {
    yield (frame = advance(frame, typeof input === 'function' ? input(frame, 0) : input));
  }
}

export function run(frame, ticks, input?) {
  for (const next of frames(frame, ticks, input)) frame = next;
  return frame;
}

/** Plays until something is true, and fails if that takes more than a minute of arcade. */
export function until(frame, test, input?) {
  for (const next of frames(frame, 3600, input)) if (test(next)) return next;
  throw new Error(`Never happened: ${test}`);
}

export const board = (frame) => toText(frame).split('\n');
export const spritesOf = (frame, tile) => frame.sprites.filter((sprite) => sprite.tile === tile);
export const shows = (tile) => (frame) => spritesOf(frame, tile).length > 0;
export const emits = (type) => (frame) => frame.events.some((event) => event.type === type);

/** An arcade game of one squad, which comes at once and again and again. */
export const against = (squad, options = {}) =>
  start(plane, { waves: [{ squads: [squad] }], standing: 0, wavePause: 0, growth: 0, ...options });

/** An arcade game whose first wave is far off. */
export const calm = (options = {}) => start(plane, { standing: 0, wavePause: 1000, ...options });

/** The same frame with a part of its state replaced. */
export const withState = (frame, part) => ({ ...frame, state: { ...frame.state, ...part } });

/** A bullet, a shot or a power-up, placed from the plane's middle. */
export function near({ state }, tile, x, y, dx = 0, dy = 0, size = 80) {
  const { plane: at } = state;
  return { id: -1, tile, x: at.x + x, y: at.y + y, dx, dy, width: size, height: size };
}

export const anyKeys = fc.record({ pressed: fc.subarray(ACTIONS), held: fc.subarray(ACTIONS) });

const position = fc.integer({ min: -2000, max: 6000 });

export const anyInput = fc.oneof(
  anyKeys,
  fc.record({ target: fc.record({ x: position, y: position }) }),
);

/** Inputs, each kept up for a while. */
export const scriptOf = (input, most) =>
  fc
    .array(fc.tuple(input, fc.integer({ min: 1, max: most })), { minLength: 20, maxLength: 60 })
    .map((parts) => parts.flatMap(([each, ticks]) => Array(ticks).fill(each)));
