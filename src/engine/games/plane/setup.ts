import { CELL } from '../../core/frame.js';
import { refuse } from '../../core/refuse.js';
import { met, middleOfCell, within } from './geometry.js';
import { launch, sendWave } from './launch.js';
import type { Rules } from './options.js';
import { moveEnemies } from './squadrons.js';
import type { PlaneContext, PlaneState } from './state.js';

/** The board must hold the plane and each enemy, with room for one above the other. */
export function checkRoom(options: Rules): Rules {
  const { planeSize, waves, enemies } = options;
  const bodies = [{ name: 'the plane', width: planeSize, height: planeSize }];
  for (const { kind } of waves.flatMap(({ squads }) => squads)) {
    bodies.push({ name: `the ${kind}`, ...enemies[kind] });
  }
  const demand = (side: 'columns' | 'rows', sizeOf: (body: (typeof bodies)[0]) => number) => {
    const largest = bodies.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
    const least = Math.ceil(sizeOf(largest) / CELL);
    if (options[side] >= least) return;
    refuse(`Option ${side}`, options[side], `at least ${least}, to hold ${largest.name}`);
  };
  demand('columns', ({ width }) => width);
  demand('rows', ({ height }) => 2 * height);
  return options;
}

/** Where the plane starts. */
export const startOf = ({ columns, rows, planeSize, startDepth }: Rules) => ({
  x: within(middleOfCell((columns * CELL) / 2), planeSize, columns),
  y: within(middleOfCell(rows * startDepth), planeSize, rows),
});

/** Has the first squads in their places, so that the ready screen shows the game. */
function takeStand(state: PlaneState, context: PlaneContext): void {
  const { waves, standing, squadrons } = context.options;
  const count = waves[0]!.squads.slice(0, standing).reduce((sum, squad) => sum + squad.count, 0);
  if (state.calm) launch(state, context);
  state.calm = 0;
  state.enemies.forEach((enemy, order) => {
    const inPlace = { ...enemy, y: enemy.homeY };
    if (order >= count) enemy.age += count * squadrons.stagger;
    else if (enemy.mode === 'entering' && !met(inPlace, state.plane)) {
      Object.assign(enemy, inPlace, { age: squadrons.entryTicks });
    }
  });
}

export function init(context: PlaneContext): PlaneState {
  const { options } = context;
  const { x, y } = startOf(options);
  const state: PlaneState = {
    plane: {
      x,
      y,
      dx: 0,
      dy: 0,
      width: options.planeSize,
      height: options.planeSize,
      held: { up: 0, right: 0, down: 0, left: 0 },
      reload: 0,
      safe: 0,
      laser: 0,
      spread: 0,
      shield: false,
      beam: false,
      pulse: false,
      spot: { x, y },
      lingered: 0,
    },
    shots: [],
    enemies: [],
    bullets: [],
    pickups: [],
    nextId: 0,
    wave: 0,
    pace: 0,
    calm: 0,
    nextDive: 0,
    score: 0,
    lives: options.lives,
    streak: 0,
    streakTicks: 0,
    loot: 0,
    fired: 0,
    landed: 0,
    outcome: undefined,
  };
  sendWave(state, context);
  if (options.standing) takeStand(state, context);
  // The enemies play tick 0, which brings the first classic one down into the top row.
  moveEnemies(state, context);
  return state;
}
