import { CELL } from '../../core/frame.js';
import type { Attack, AttackName } from './attacks.js';
import { isBoss } from './enemies.js';
import { cosine, isOnBoard, scale, sine, swept, towards } from './geometry.js';
import { missile } from './missiles.js';
import type { Rules } from './options.js';
import { faster, furyOf, phaseOf, sooner } from './pace.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';

/** Aims are worked out at this length and then shortened, so that slow bullets fly true. */
const AIM = 1000;
const DOWN = { x: 0, y: AIM };

/** Where one bullet of a burst sets out. */
export const muzzleOf = ({ x, y, height }: Enemy, { count, spacing }: Attack, index: number) => ({
  x: x + scale(spacing, 2 * index - count + 1, 2),
  y: y + scale(height, 35),
});

function fireBurst(enemy: Enemy, attack: Attack, state: PlaneState, { options }: PlaneContext) {
  const { plane, bullets } = state;
  const { clearance, maxBullets } = options.safety;
  // A faster ray would fall into pieces.
  const speed = attack.bullet === 'ray' ? attack.speed : faster(attack.speed, state.pace, options);
  const clear = plane.width + attack.size + 2 * clearance;
  for (let index = 0; index < attack.count && bullets.length < maxBullets; index++) {
    const from = muzzleOf(enemy, attack, index);
    if (swept(from.x - plane.x, from.y - plane.y, 0, 0, clear, clear)) continue;
    const { x, y } = attack.aimed ? towards(from, plane, AIM) : DOWN;
    const turn = scale(attack.angle, 2 * index - attack.count + 1, 2) + attack.twist * enemy.bursts;
    const dx = scale(speed, cosine(x, turn) - sine(y, turn), AIM);
    const dy = scale(speed, sine(x, turn) + cosine(y, turn), AIM);
    bullets.push(missile(state, attack.bullet, attack.size, from.x, from.y, dx, dx ? dy : dy || 1));
  }
}

/** A plane that stays in one spot for this long draws aimed fire. */
const LINGER_MS = 10_000;

/** Whether a plane has kept out of harm's way: in one spot, or in the top third, where no gun points. */
function isHiding({ plane }: PlaneState, { rows, tickMs }: Rules, isFaced: boolean): boolean {
  return plane.lingered * tickMs > LINGER_MS || (!isFaced && 3 * plane.y < rows * CELL);
}

/** The enemy's own next attack. A phase opens with the newest that it allows. */
function nextAttack(enemy: Enemy, options: Rules): AttackName | undefined {
  const breed = options.enemies[enemy.kind];
  const heldBack = breed.phases - 1 - phaseOf(enemy, options);
  const known = Math.max(1, breed.attacks.length - heldBack);
  return breed.attacks[(known - 1 + enemy.turn++) % known];
}

/** Announces an attack, if the enemy can make one from where it is. */
function windUp(enemy: Enemy, state: PlaneState, { options, emit }: PlaneContext): void {
  const breed = options.enemies[enemy.kind];
  if (!breed.attacks.length || !isOnBoard(enemy, options)) return;
  const isFacing = isBoss(breed) || enemy.y + 2 * enemy.height < state.plane.y;
  const snipes = options.snipers && !isBoss(breed) && isHiding(state, options, isFacing);
  if (!snipes && !isFacing) return;
  enemy.attack = snipes ? 'snipe' : nextAttack(enemy, options);
  enemy.wait = breed.windUp;
  enemy.bursts = 0;
  if (isBoss(breed)) emit('warn');
}

/** Each armed enemy waits, announces an attack and fires its bursts. */
export function attackPlane(state: PlaneState, context: PlaneContext): void {
  const { options, random } = context;
  for (const enemy of state.enemies) {
    if (enemy.mode === 'entering') continue;
    enemy.wait--;
    if (enemy.wait > 0) continue;
    const breed = options.enemies[enemy.kind];
    if (!enemy.attack) {
      windUp(enemy, state, context);
      continue;
    }
    const attack = options.attacks[enemy.attack];
    fireBurst(enemy, attack, state, context);
    enemy.wait = attack.gap;
    enemy.bursts++;
    if (enemy.bursts < attack.bursts) continue;
    const reload = sooner(breed.reload, scale(state.pace, furyOf(enemy, options)));
    enemy.wait = (reload >> 1) + random(reload);
    enemy.attack = undefined;
  }
}
