import { drawBelow, RANDOM_STRIDE, stateFromSeed } from '../../src/engine/core/random.js';

/** The same choices for the same seed. */
export function randomOf(seed) {
  let state = stateFromSeed(seed);
  const below = (count) => drawBelow((state = (state + RANDOM_STRIDE) | 0), count);
  return { below, pick: (list) => list[below(list.length)] };
}
