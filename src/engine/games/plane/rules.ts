import { flyPlane } from './flight.js';
import { moveOn } from './geometry.js';
import { attackPlane } from './gunnery.js';
import { harmPlane } from './harm.js';
import { recallEnemies, sendWave } from './launch.js';
import { removeStrays } from './missiles.js';
import { collectPowerUps } from './powerUps.js';
import { moveEnemies } from './squadrons.js';
import type { PlaneContext, PlaneState } from './state.js';
import { fire, strike } from './weapons.js';

/** Weapons and the combo do not run out while there is nothing to shoot at. */
function countDown(state: PlaneState): void {
  const { plane } = state;
  if (plane.reload) plane.reload--;
  if (plane.safe) plane.safe--;
  for (const enemy of state.enemies) if (enemy.glow) enemy.glow--;
  if (state.calm) return;
  if (plane.laser) plane.laser--;
  else if (plane.spread) plane.spread--;
  if (state.streakTicks === 1) state.streak = 0;
  if (state.streakTicks) state.streakTicks--;
}

function moveShots(state: PlaneState, context: PlaneContext): void {
  for (const shot of state.shots) moveOn(shot);
  strike(state, context, 'shots');
  removeStrays(state.shots, context.options);
}

/** Bullets and power-ups meet the plane before those that left the board are dropped. */
function meetPlane(state: PlaneState, context: PlaneContext): void {
  for (const bullet of state.bullets) moveOn(bullet);
  for (const pickup of state.pickups) moveOn(pickup);
  collectPowerUps(state, context);
  harmPlane(state, context);
  removeStrays(state.bullets, context.options);
  removeStrays(state.pickups, context.options);
}

const isAtGoal = ({ score }: PlaneState, { options: { goal } }: PlaneContext) =>
  goal > 0 && score >= goal;

function checkGoal(state: PlaneState, context: PlaneContext): void {
  if (state.outcome || !isAtGoal(state, context)) return;
  state.outcome = 'won';
  context.emit('win');
}

/** One tick, for every preset. */
export function step(state: PlaneState, context: PlaneContext): void {
  countDown(state);
  moveShots(state, context);
  recallEnemies(state, context);
  if (!isAtGoal(state, context)) sendWave(state, context);
  moveEnemies(state, context);
  strike(state, context, 'enemies');
  flyPlane(state, context);
  fire(state, context);
  meetPlane(state, context);
  attackPlane(state, context);
  checkGoal(state, context);
}
