import { damage } from './damage.js';
import { isOnBoard, met, type Body } from './geometry.js';
import { missile, remove, removeStrays } from './missiles.js';
import type { Rules } from './options.js';
import type { Enemy, Missile, Plane, PlaneContext, PlaneState } from './state.js';

/** What has just moved. The other side stood still meanwhile. */
type Mover = 'shots' | 'enemies' | 'neither';

function hasMet(shot: Missile, enemy: Enemy, mover: Mover): boolean {
  if (mover === 'shots') return met(shot, enemy, shot.dx, shot.dy);
  if (mover === 'enemies') return met(shot, enemy, -enemy.dx, -enemy.dy);
  return met(shot, enemy, 0, 0);
}

/** The enemy that a shot met first: as shots fly up, the lowest. One above the board is safe. */
function firstInWay(shot: Missile, enemies: Enemy[], mover: Mover): Enemy | undefined {
  let first: Enemy | undefined;
  let lowest = 0;
  for (const enemy of enemies) {
    const bottom = 2 * enemy.y + enemy.height;
    if (bottom <= lowest) continue;
    if (!hasMet(shot, enemy, mover)) continue;
    first = enemy;
    lowest = bottom;
  }
  return first;
}

/** How far above or below its middle a body can have been during its latest move. */
const sweepOf = ({ height, dy }: Body) => height / 2 + Math.abs(dy);

/** Each shot that met an enemy hits it, and is gone. */
export function strike(state: PlaneState, context: PlaneContext, mover: Mover): void {
  // Most shots are below every enemy, and need not be tried against each.
  const front = state.enemies.reduce(
    (lowest, enemy) => Math.max(lowest, enemy.y + sweepOf(enemy)),
    0,
  );
  remove(state.shots, (shot) => {
    if (shot.y - sweepOf(shot) > front) return false;
    const enemy = firstInWay(shot, state.enemies, mover);
    if (!enemy) return false;
    state.landed++;
    damage(enemy, 1, state, context);
    return true;
  });
}

/** The column above the plane. */
export function beamOf({ x, y, height }: Plane, { shotSize }: Rules): Body {
  const half = (y - (height >> 1)) >> 1;
  return { x, y: half, dx: 0, dy: 0, width: shotSize, height: 2 * half };
}

/** The beam hits all that is in it, and all that has crossed it while it stayed lit. */
function burn(state: PlaneState, context: PlaneContext, wasLit: boolean): void {
  const { options, tick } = context;
  const { plane } = state;
  const beam = beamOf(plane, options);
  for (const enemy of [...state.enemies]) {
    if (!isOnBoard(enemy, options) || tick < enemy.coolAt) continue;
    const gap = plane.x - enemy.x;
    const closed = plane.dx - enemy.dx;
    const crossed = wasLit && gap * (gap - closed) < 0;
    if (!met(beam, enemy, crossed ? closed : 0)) continue;
    if (plane.pulse) state.landed++;
    plane.pulse = false;
    enemy.coolAt = tick + options.powerUps.burnTicks;
    damage(enemy, 1, state, context);
  }
}

/** How many pairs of side guns the plane has. */
export const pairsOf = ({ spread }: Plane, { powerUps }: Rules) =>
  Math.ceil(spread / powerUps.spreadTicks);

function shoot(state: PlaneState, context: PlaneContext): void {
  const { options } = context;
  const { shotSize, shotSpeed, maxShots } = options;
  const { plane, shots } = state;
  const y = plane.y - ((plane.height + shotSize) >> 1);
  const pairs = pairsOf(plane, options);
  for (let gun = 0 - pairs; gun <= pairs; gun++) {
    const drift = gun * options.powerUps.spreadDrift;
    shots.push(missile(state, 'bullet', shotSize, plane.x + 2 * drift, y, drift, -shotSpeed));
    state.fired++;
    if (shots.length > maxShots) shots.shift();
  }
  removeStrays(shots, options);
  strike(state, context, 'neither');
}

function wantsFire({ shots }: PlaneState, { input, options: { trigger } }: PlaneContext): boolean {
  if (trigger === 'auto' || input.pressed.includes('fire')) return true;
  if (trigger === 'press') return !!input.target && !shots.length;
  return !!input.target || input.held.includes('fire');
}

/** The gun fires whenever it has reloaded. A beam stays lit, and counts as a shot just as often. */
export function fire(state: PlaneState, context: PlaneContext): void {
  const { options, emit } = context;
  const { plane } = state;
  const wanted = wantsFire(state, context);
  const wasLit = plane.beam;
  plane.beam = wanted && (options.weapon === 'beam' || plane.laser > 0);
  if (wanted && !plane.reload) {
    plane.reload = options.reload;
    plane.pulse = plane.beam;
    emit('fire');
    if (plane.beam) state.fired++;
    else shoot(state, context);
  }
  if (plane.beam) burn(state, context, wasLit);
}
