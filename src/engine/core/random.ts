/** What a game's random numbers follow from. `7` and `'7'` are the same seed. */
export type Seed = number | string;

/** Whether two seeds give the same game. */
export const sameSeed = (a: Seed, b: Seed): boolean => `${a}` === `${b}`;

/** Each draw adds this odd number to the state, so the state visits all 2³² values. */
export const RANDOM_STRIDE = 0x9e3779b9 | 0;

/** Spreads every bit of a 32-bit state over the whole result, so neighbouring states look unrelated. */
function scramble(state: number): number {
  state = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
  state = Math.imul(state ^ (state >>> 15), 0x735a2d97);
  return state ^ (state >>> 15);
}

/** The random state that a seed begins with. */
export function stateFromSeed(seed: Seed): number {
  const text = String(seed);
  let state = RANDOM_STRIDE;
  for (let i = 0; i < text.length; i++) state = scramble(state ^ text.charCodeAt(i));
  return state;
}

/** The integer from 0 up to, but not including, `count` that a state stands for. */
export const drawBelow = (state: number, count: number): number =>
  Math.floor(((scramble(state) >>> 0) / 2 ** 32) * count);
