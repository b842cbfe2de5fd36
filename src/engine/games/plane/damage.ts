import { isBoss } from './enemies.js';
import type { Rules } from './options.js';
import { phaseOf } from './pace.js';
import { dropLoot } from './loot.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';

/** What each kill's points are multiplied by. */
export const multiplierOf = ({ streak }: PlaneState, { maxCombo, combo }: Rules) =>
  Math.min(maxCombo, 1 + Math.floor(streak / combo.kills));

function destroy(enemy: Enemy, state: PlaneState, context: PlaneContext): void {
  const { options, emit } = context;
  const breed = options.enemies[enemy.kind];
  const points = breed.points * multiplierOf(state, options);
  state.score += points;
  state.streak++;
  state.enemies.splice(state.enemies.indexOf(enemy), 1);
  if (isBoss(breed)) state.bullets.length = 0;
  emit(isBoss(breed) ? 'defeat' : 'hit', { x: enemy.x, y: enemy.y, points });
  dropLoot(enemy, state, context);
}

/** Takes health from an enemy, which may bring a boss's next phase, or the enemy's end. */
export function damage(enemy: Enemy, amount: number, state: PlaneState, context: PlaneContext) {
  const { options, emit } = context;
  const phase = phaseOf(enemy, options);
  enemy.health -= amount;
  // Longer than a reload, so that steady fire gives a steady spark and no flicker.
  enemy.glow = options.reload + 3;
  state.streakTicks = options.combo.ticks;
  if (enemy.health <= 0) return destroy(enemy, state, context);
  if (phaseOf(enemy, options) === phase) return emit('damage');
  enemy.turn = 0;
  emit('phase', { x: enemy.x, y: enemy.y });
}
