import { COMPASS, DIRECTIONS } from '../../core/directions.js';
import { CELL, type Sprite } from '../../core/frame.js';
import type { ContextOf, Game } from '../../core/game.js';
import { options, presets } from './options.js';
import { events, tiles, type PlaneKinds, type PlaneState } from './state.js';

type Context = ContextOf<PlaneKinds>;

function respawn(state: PlaneState, { tick, random, options }: Context) {
  state.enemy = { id: 2 * tick, x: random(options.columns), y: -1 };
}

function hit(state: PlaneState, context: Context) {
  const { enemy, bullet, plane, beam } = state;
  const lit = beam && enemy.x === plane.x && enemy.y >= 0 && enemy.y < plane.y;
  if (!lit && !(bullet?.x === enemy.x && bullet.y === enemy.y)) return;
  context.emit('hit', { x: (enemy.x + 0.5) * CELL, y: (enemy.y + 0.5) * CELL, points: 1 });
  state.score++;
  state.bullet = undefined;
  respawn(state, context);
}

function fly({ plane, held }: PlaneState, { input, options }: Context) {
  let { x, y } = plane;
  for (const to of DIRECTIONS) {
    held[to] = input.held.includes(to) ? held[to] + 1 : 0;
    if (!input.pressed.includes(to) && held[to] < 3) continue;
    x += COMPASS[to].x;
    y += COMPASS[to].y;
  }
  if (input.target) {
    x = plane.x + Math.sign(Math.floor(input.target.x / CELL) - plane.x);
    y = plane.y + Math.sign(Math.floor(input.target.y / CELL) - plane.y);
  }
  plane.x = Math.max(0, Math.min(options.columns - 1, x));
  plane.y = Math.max(0, Math.min(options.rows - 1, y));
}

function step(state: PlaneState, context: Context) {
  const { input, options, tick } = context;
  state.beam = false;
  if (state.bullet && --state.bullet.y < 0) state.bullet = undefined;
  hit(state, context);
  if (state.enemy.y > options.rows) respawn(state, context);
  if (tick % 10 === 0) state.enemy.y++;
  hit(state, context);
  fly(state, context);
  if (!input.pressed.includes('fire') && !(input.target && !state.bullet)) return;
  const { x, y } = state.plane;
  context.emit('fire');
  if (options.weapon === 'flash') state.beam = true;
  else state.bullet = y ? { id: 2 * tick + 1, x, y: y - 1 } : undefined;
  hit(state, context);
}

function sprites({ plane, enemy, bullet, beam }: PlaneState, { rows }: PlaneKinds['options']) {
  const list: Sprite<PlaneKinds['tile']>[] = [];
  const x = plane.x * CELL;
  if (enemy.y >= 0 && enemy.y < rows)
    list.push({ id: enemy.id, tile: 'enemy', x: enemy.x * CELL, y: enemy.y * CELL });
  if (bullet) list.push({ id: bullet.id, tile: 'bullet', x: bullet.x * CELL, y: bullet.y * CELL });
  if (beam && plane.y) list.push({ id: 'beam', tile: 'beam', x, y: 0, height: plane.y * CELL });
  list.push({ id: 'plane', tile: 'plane', x, y: plane.y * CELL });
  return list;
}

/** The shooter. */
export const plane: Game<PlaneKinds> = {
  id: 'plane',
  actions: { up: 'held', right: 'held', down: 'held', left: 'held', fire: 'held' },
  drag: true,
  tiles,
  events,
  options,
  presets,
  init: ({ options: { columns, rows } }) => ({
    plane: { x: columns >> 1, y: rows >> 1 },
    enemy: { id: 0, x: columns >> 1, y: 0 },
    beam: false,
    held: { up: 0, right: 0, down: 0, left: 0 },
    score: 0,
  }),
  step,
  sprites,
  status: ({ score }, { goal }) => ({
    scores: [score],
    outcome: goal && score >= goal ? 'won' : undefined,
  }),
};
