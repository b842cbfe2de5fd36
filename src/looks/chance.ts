import { drawBelow, RANDOM_STRIDE, stateFromSeed, type Seed } from '../engine/core/random.js';

const STEPS = 2 ** 20;

/** Gives a number from `least` up to `most`. */
export type Chance = (least: number, most: number) => number;

/** Random numbers for looks: always the same for one seed, and apart from those of a game. */
export function chanceFrom(seed: Seed): Chance {
  let state = stateFromSeed(seed);
  return (least, most) => {
    state = (state + RANDOM_STRIDE) | 0;
    return least + ((most - least) * drawBelow(state, STEPS)) / STEPS;
  };
}
