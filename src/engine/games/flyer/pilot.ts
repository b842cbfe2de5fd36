import type { Pilot } from '../../core/frame.js';
import { BIRD, groundOf, nextFall, POST_WIDTH, type FlyerKinds } from './state.js';

/** A flap lifts the bird by about twice this, so flapping this far below a height keeps it around there. */
const SWING = 68;

/** Makes a pilot for Flyer. It flies from item to item, and holds its height until it is clear of a gate. */
export function flyerPilot(): Pilot<FlyerKinds> {
  return ({ state: { y, fall, flown, items, gates, tick }, options }) => {
    const x = flown + BIRD.x;
    const gate = gates.find((each) => Math.abs(each.x - x) < POST_WIDTH / 2 + BIRD.reach);
    const item = items.find((each) => each.x > x);
    const height = gate ? (gate.top + gate.bottom) / 2 : (item?.y ?? groundOf(options) / 2);
    const isLow = y + nextFall(fall, false) > height + SWING;
    return !tick || (isLow && fall > -9) ? { pressed: ['flap'] } : {};
  };
}
