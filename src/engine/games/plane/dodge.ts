import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import { swept, within, type Body } from './geometry.js';
import { muzzleOf } from './gunnery.js';
import { reachOf } from './harm.js';
import type { Rules } from './options.js';
import type { PlaneState } from './state.js';

/** The pilot looks ahead in stretches of a few ticks, and takes every threat to fly straight. */
const STRETCH = 5;
const STRETCHES = 8;
const MARGIN = 50;

/** All that could reach the plane soon, each as large as its reach. Announced rays count. */
export function threatsTo({ plane, lives, bullets, enemies }: PlaneState, options: Rules): Body[] {
  const threats: Body[] = [];
  const ticks = STRETCH * STRETCHES;
  if (!lives || plane.safe > ticks) return threats;
  const range = 2 * ticks * options.planeSpeed;
  const add = ({ x, y, dx, dy, width, height }: Body) => {
    width = reachOf(width, options);
    height = reachOf(height, options);
    const [farX, farY] = [x + dx * ticks - plane.x, y + dy * ticks - plane.y];
    if (!swept(farX, farY, dx * ticks, dy * ticks, width + range, height + range)) return;
    threats.push({ x, y, dx, dy, width, height });
  };
  bullets.forEach(add);
  for (const enemy of enemies) {
    add(enemy);
    const attack = enemy.attack && options.attacks[enemy.attack];
    if (attack?.bullet !== 'ray') continue;
    const height = 2 * options.rows * CELL;
    for (let index = 0; index < attack.count; index++) {
      const { x } = muzzleOf(enemy, attack, index);
      add({ x, y: plane.y, dx: 0, dy: 0, width: attack.size, height });
    }
  }
  return threats;
}

/** The risk of flying one `way` for some stretches, then resting. Sooner and nearer weigh more. */
function riskOf(plane: Body, way: Point, moving: number, threats: Body[], options: Rules): number {
  let { x, y } = plane;
  let risk = 0;
  for (let stretch = 0; stretch < STRETCHES; stretch++) {
    const stride = stretch < moving ? STRETCH * options.planeSpeed : 0;
    const moveX = within(x + way.x * stride, plane.width, options.columns) - x;
    const moveY = within(y + way.y * stride, plane.height, options.rows) - y;
    x += moveX;
    y += moveY;
    const ticks = (stretch + 1) * STRETCH;
    for (const threat of threats) {
      const gapX = threat.x + threat.dx * ticks - x;
      const gapY = threat.y + threat.dy * ticks - y;
      const dx = threat.dx * STRETCH - moveX;
      const dy = threat.dy * STRETCH - moveY;
      const { width, height } = threat;
      if (!swept(gapX, gapY, dx, dy, width + 2 * MARGIN, height + 2 * MARGIN)) continue;
      risk += (STRETCHES - stretch) * (swept(gapX, gapY, dx, dy, width, height) ? 10 : 1);
    }
  }
  return risk;
}

/** The least risk with which the plane can set out one way: in a short, a middling or a long run. */
export function riskOfWay(plane: Body, way: Point, threats: Body[], options: Rules): number {
  let least = Infinity;
  for (const moving of [1, 3, STRETCHES]) {
    if (least) least = Math.min(least, riskOf(plane, way, moving, threats, options));
  }
  return least;
}
