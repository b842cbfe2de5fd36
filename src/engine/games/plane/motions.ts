import { clamp } from '../../core/clamp.js';
import { CELL } from '../../core/frame.js';
import type { Breed } from './enemies.js';
import { moveTo, scale, sine, towards, within } from './geometry.js';
import { faster, furyOf, sooner } from './pace.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';

type Motion = (enemy: Enemy, speed: number, state: PlaneState, context: PlaneContext) => void;

const keepCourse = (enemy: Enemy) => moveTo(enemy, enemy.x + enemy.vx, enemy.y + enemy.vy);

/** Goes on sideways at `speed`, and turns at the edges. It sets out towards the nearer one. */
function sideways(enemy: Enemy, speed: number, columns: number): number {
  if (!enemy.age) enemy.vx = 2 * enemy.x < columns * CELL ? -1 : 1;
  const next = enemy.x + enemy.vx * speed;
  const x = within(next, enemy.width, columns);
  if (x !== next) enemy.vx *= -1;
  return x;
}

const MOTIONS: Record<Breed['motion'], Motion> = {
  /** Peels off upwards, then curves down at the plane or a flank of it, until too near to turn. */
  swoop(enemy, speed, { plane }) {
    if (!enemy.age) {
      enemy.vx = enemy.x < plane.x ? -speed : speed;
      enemy.vy = -speed;
    }
    const thrust = Math.max(1, speed >> 4);
    enemy.vy = Math.min(speed, enemy.vy + thrust);
    const ahead = plane.y - enemy.y;
    if (ahead > 4 * enemy.height) {
      const mark = plane.x + ((enemy.id % 3) - 1) * 2 * enemy.width;
      const wanted = clamp(scale(speed, mark - enemy.x, ahead), -2 * speed, 2 * speed);
      enemy.vx += clamp(wanted - enemy.vx, -thrust, thrust);
    }
    keepCourse(enemy);
  },

  /** Backs up, then flies straight at where the plane is, and always downwards. */
  ram(enemy, speed, { plane }, { options }) {
    const { windUp } = options.enemies[enemy.kind];
    if (enemy.age < windUp) return moveTo(enemy, enemy.x, enemy.y - 2);
    if (enemy.age === windUp) {
      const { x, y } = towards(enemy, plane, speed);
      enemy.vx = x;
      enemy.vy = Math.max(y, Math.ceil(speed / 3));
    }
    keepCourse(enemy);
  },

  /** Crosses the board and back, bobbing. */
  patrol(enemy, speed, _, { options }) {
    const x = sideways(enemy, scale(speed, furyOf(enemy, options)), options.columns);
    moveTo(enemy, x, enemy.homeY + sine(scale(enemy.height, 15), 2 * enemy.age));
  },

  advance: (enemy, speed) => moveTo(enemy, enemy.x, enemy.y + speed),

  bounce(enemy, speed, _, { options }) {
    moveTo(enemy, sideways(enemy, speed, options.columns), enemy.y + Math.ceil(speed / 2));
  },

  /** Steps down on every few ticks. The pace shortens the wait, so that it keeps to its cells. */
  fall(enemy, _, { pace }, { options, tick }) {
    const due = tick % sooner(options.squadrons.fallTicks, pace) === 0;
    moveTo(enemy, enemy.x, enemy.y + (due ? options.enemies[enemy.kind].speed : 0));
  },
};

/** Moves an enemy that is out of its formation. */
export function moveLoose(enemy: Enemy, state: PlaneState, context: PlaneContext): void {
  const { motion, speed } = context.options.enemies[enemy.kind];
  MOTIONS[motion](enemy, faster(speed, state.pace, context.options), state, context);
}
