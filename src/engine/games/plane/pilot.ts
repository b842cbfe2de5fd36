import type { Point } from '../../core/directions.js';
import { CELL, type Pilot } from '../../core/frame.js';
import { refuse } from '../../core/refuse.js';
import { riskOfWay, threatsTo } from './dodge.js';
import { isOnBoard, scale, within } from './geometry.js';
import type { Rules } from './options.js';
import { startOf } from './setup.js';
import type { Enemy, PlaneKinds, PlaneState } from './state.js';
import { pairsOf } from './weapons.js';

const WAYS = [0, -1, 1].flatMap((y) => [0, -1, 1].map((x) => ({ x, y })));

/** The x at which a shot fired now would meet an enemy. */
function leadOf(enemy: Enemy, { plane }: PlaneState, options: Rules): number {
  if (plane.laser || options.weapon === 'beam') return enemy.x;
  const closing = Math.max(1, options.shotSpeed + enemy.dy);
  const drift = scale(enemy.dx, Math.max(0, plane.y - enemy.y), closing);
  return within(enemy.x + drift, enemy.width, options.columns);
}

/** Where the plane wants to be: at a power-up that it can catch, or under the handiest enemy. */
function goalOf(state: PlaneState, options: Rules): Point {
  const { plane } = state;
  const home = startOf(options);
  const bottom = options.rows * CELL;
  const prize = state.pickups.find(
    ({ x, y, dy }) =>
      y > scale(bottom, 40) && Math.abs(x - plane.x) * dy < (bottom - y) * options.planeSpeed,
  );
  if (prize) return { x: prize.x, y: Math.max(prize.y, home.y - 2 * plane.height) };
  let goal = home;
  let least = Infinity;
  for (const enemy of state.enemies) {
    // An enemy that can harm the plane is not chased to the bottom.
    if (enemy.age < 0 || (state.lives && enemy.y + 2 * enemy.height > home.y)) continue;
    const x = leadOf(enemy, state, options);
    const cost = Math.abs(x - plane.x) + (enemy.mode === 'entering' ? bottom : 0);
    if (cost >= least) continue;
    least = cost;
    goal = { x, y: Math.max(home.y, state.lives ? 0 : enemy.y + 3 * enemy.height) };
  }
  return goal;
}

/** The safest way, and of those the one that leads nearest to the goal. */
function chooseWay(state: PlaneState, options: Rules): Point {
  const { plane } = state;
  const goal = goalOf(state, options);
  const threats = threatsTo(state, options);
  const distance = ({ x, y }: Point) =>
    2 * Math.abs(plane.x + x * options.planeSpeed - goal.x) +
    Math.abs(plane.y + y * options.planeSpeed - goal.y);
  let best = WAYS[0]!;
  let least = Infinity;
  for (const way of [...WAYS].sort((a, b) => distance(a) - distance(b))) {
    const risk = riskOfWay(plane, way, threats, options);
    if (risk < least) [best, least] = [way, risk];
    if (!risk) break;
  }
  return best;
}

/** Whether a shot from `x` is worth it. It is not if it would take back one that is about to hit. */
function shouldFire(x: number, state: PlaneState, options: Rules): boolean {
  const { plane, shots } = state;
  const slack = options.trigger === 'press' ? 0 : plane.width * (1 + pairsOf(plane, options));
  const isLinedUp = (from: number, enemy: Enemy, leeway: number) =>
    2 * Math.abs(leadOf(enemy, state, options) - from) < enemy.width + options.shotSize + leeway;
  const oldest = shots.length >= options.maxShots ? shots[0] : undefined;
  return state.enemies.some(
    (enemy) =>
      isOnBoard(enemy, options) &&
      isLinedUp(x, enemy, slack) &&
      enemy.y < plane.y + options.planeSpeed &&
      !(oldest && oldest.y > enemy.y && isLinedUp(oldest.x, enemy, 0)),
  );
}

/** A pilot for the plane. It aims, dodges and collects, with the keys that a person has. */
export function planePilot(): Pilot<PlaneKinds> {
  return ({ state, options, game }) => {
    if (!state.plane) refuse("planePilot's game", game.id, 'the plane');
    const rules = options as Rules;
    const { x, y } = chooseWay(state, rules);
    const actions: PlaneKinds['action'][] = [];
    if (x) actions.push(x < 0 ? 'left' : 'right');
    if (y) actions.push(y < 0 ? 'up' : 'down');
    if (shouldFire(state.plane.x + x * rules.planeSpeed, state, rules)) actions.push('fire');
    return { pressed: actions };
  };
}
