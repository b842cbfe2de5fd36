import type { Missile, PlaneState } from './state.js';

const copyMissile = (missile: Missile) => ({ ...missile });

/** A state for `step` to edit. Knowing its shape makes this faster than a general deep copy. */
export const copy = (state: PlaneState): PlaneState => ({
  ...state,
  plane: { ...state.plane, held: { ...state.plane.held } },
  shots: state.shots.map(copyMissile),
  enemies: state.enemies.map((enemy) => ({ ...enemy })),
  bullets: state.bullets.map(copyMissile),
  pickups: state.pickups.map(copyMissile),
});
