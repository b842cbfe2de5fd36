import type { KindsOf, Pilot } from 'grid-arcade/engine';
import type { flyer } from './flyer.js';

/** Flaps whenever the bird is about to sink to the foot of the next gap. */
export const flyerPilot: Pilot<KindsOf<typeof flyer>> = ({ state: { y, fall, gates, score } }) => {
  const foot = gates.find(({ id }) => id > score)?.bottom ?? 0;
  return { pressed: y + fall > foot - 70 ? ['flap'] : [] };
};
