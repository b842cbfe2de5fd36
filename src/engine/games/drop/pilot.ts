import type { Pilot } from '../../core/frame.js';
import { BASKET, type DropKinds } from './state.js';

/** Makes a pilot for Drop. It has only the keys, and goes straight from each good to the next. */
export function dropPilot(): Pilot<DropKinds> {
  return ({ state: { falling, basket, tick } }) => {
    const next = falling.find(({ tile, due }) => tile !== 'bomb' && due > tick);
    const distance = next ? next.x - basket.x : 0;
    if (Math.abs(distance) < BASKET.keyPace) return {};
    return { held: [distance < 0 ? 'left' : 'right'] };
  };
}
