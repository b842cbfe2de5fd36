import { damage } from './damage.js';
import { isOnBoard, met } from './geometry.js';
import { remove } from './missiles.js';
import type { PlaneContext, PlaneState } from './state.js';
import type { PowerUp } from './tuning.js';
import { pairsOf } from './weapons.js';

const POWERS: Record<PowerUp, (state: PlaneState, context: PlaneContext) => void> = {
  spread({ plane }, { options }) {
    const { maxSpread, spreadTicks } = options.powerUps;
    plane.spread = Math.min(maxSpread, pairsOf(plane, options) + 1) * spreadTicks;
  },
  laser({ plane }, { options }) {
    plane.laser = options.powerUps.laserTicks;
  },
  shield({ plane }) {
    plane.shield = true;
  },
  bomb(state, context) {
    const { options, emit } = context;
    emit('bomb', { x: state.plane.x, y: state.plane.y });
    state.bullets.length = 0;
    for (const enemy of state.enemies.filter((each) => isOnBoard(each, options))) {
      damage(enemy, options.powerUps.bombDamage, state, context);
    }
  },
  life(state, { options }) {
    if (state.lives < options.powerUps.maxLives) state.lives++;
  },
};

/** Any part of the plane collects a power-up, which acts at once. */
export function collectPowerUps(state: PlaneState, context: PlaneContext): void {
  const { plane, pickups } = state;
  const { points } = context.options.powerUps;
  const taken = pickups.filter((each) => met(plane, each, plane.dx - each.dx, plane.dy - each.dy));
  if (taken.length) remove(pickups, (each) => taken.includes(each));
  for (const { tile, x, y } of taken) {
    state.score += points;
    context.emit('collect', { x, y, points });
    POWERS[tile as PowerUp](state, context);
  }
}
