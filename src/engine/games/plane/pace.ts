import { isBoss } from './enemies.js';
import { scale } from './geometry.js';
import type { Rules } from './options.js';
import type { Enemy } from './state.js';

/** A boss's phase, from 0: each stands for an equal share of its health. */
export function phaseOf({ kind, health, fullHealth }: Enemy, { enemies }: Rules): number {
  const breed = enemies[kind];
  return isBoss(breed) ? Math.floor(((fullHealth - health) * breed.phases) / fullHealth) : 0;
}

/** How much faster than at first a boss acts, in percent. */
export const furyOf = (enemy: Enemy, options: Rules) =>
  100 + phaseOf(enemy, options) * options.pace.fury;

/** Speeds follow half of the pace, up to a limit, so that bullets stay readable. */
export const faster = (speed: number, pace: number, options: Rules) =>
  Math.max(1, scale(speed, Math.min(2 * options.pace.topSpeed, 100 + pace), 200));

/** Waits shrink with the pace. */
export const sooner = (ticks: number, pace: number) => Math.max(1, scale(ticks, 100, pace));

/** Health grows with the pace, without a limit. */
export const tougher = (health: number, pace: number) =>
  Math.max(1, Math.floor((health * pace) / 100));
