import { isBoss } from './enemies.js';
import { met, within } from './geometry.js';
import { missile } from './missiles.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';
import type { PowerUp } from './tuning.js';

const FULL = 100;

/** Draws a power-up by its odds, from those that would do the plane some good. A boss leaves a life. */
function draw({ plane, lives }: PlaneState, fromBoss: boolean, { options, random }: PlaneContext) {
  const { odds, maxLives } = options.powerUps;
  const useful: Record<PowerUp, boolean> = {
    spread: true,
    laser: true,
    shield: lives > 0 && !plane.shield,
    bomb: true,
    life: lives > 0 && lives < maxLives,
  };
  if (fromBoss && useful.life && odds.life) return 'life';
  const names = (Object.keys(useful) as PowerUp[]).filter((name) => useful[name]);
  const total = names.reduce((sum, name) => sum + odds[name], 0);
  let lot = total && random(total);
  for (const name of names) {
    if (lot < odds[name]) return name;
    lot -= odds[name];
  }
  return undefined;
}

/** Each kill adds to the loot, and a full load becomes a power-up: but never on top of the plane. */
export function dropLoot(enemy: Enemy, state: PlaneState, context: PlaneContext): void {
  const { columns, enemies, powerUps } = context.options;
  state.loot = Math.min(FULL, state.loot + enemies[enemy.kind].loot);
  const name = state.loot === FULL && draw(state, isBoss(enemies[enemy.kind]), context);
  if (!name) return;
  const x = within(enemy.x, powerUps.size, columns);
  const pickup = missile(state, name, powerUps.size, x, Math.max(0, enemy.y), 0, powerUps.speed);
  if (met(pickup, state.plane)) return;
  state.pickups.push(pickup);
  state.loot = 0;
}
