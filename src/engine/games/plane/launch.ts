import { CELL } from '../../core/frame.js';
import { lineUp } from './formations.js';
import { isBoss } from './enemies.js';
import { remove } from './missiles.js';
import type { Rules } from './options.js';
import { sooner, tougher } from './pace.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';
import { SLOTS, type FullWave } from './waves.js';

/** A squad that comes from both sides takes them in turn. */
const sideOf = (index: number) => (index % 2 ? 'right' : 'left');

/** The wave of this number: after the last they repeat from `repeatFrom`. */
export function waveOf(number: number, { waves, repeatFrom }: Rules): FullWave {
  const first = Math.min(repeatFrom, waves.length) - 1;
  const index = number - 1;
  return waves[index < first ? index : first + ((index - first) % (waves.length - first))]!;
}

export const hasBoss = ({ squads }: FullWave, options: Rules) =>
  squads.some(({ kind }) => isBoss(options.enemies[kind]));

/** The y at which an enemy is just out of sight. */
export const aboveBoard = (height: number) => -Math.ceil(height / 2);

/** Puts the wave's enemies above the board, each to fly in after the one before. */
export function launch(state: PlaneState, context: PlaneContext): void {
  const { options, random } = context;
  const { stagger, entryTicks, diveTicks } = options.squadrons;
  const places = lineUp(waveOf(state.wave, options), context);
  state.nextDive = Math.max(entryTicks, diveTicks);
  state.enemies = places.map(({ squad: { kind, slot, entry }, index, x, y }, order): Enemy => {
    const breed = options.enemies[kind];
    const { width, height } = breed;
    const health = tougher(breed.health, state.pace);
    return {
      id: state.nextId++,
      tile: SLOTS[slot - 1] ?? kind,
      x,
      y: aboveBoard(height),
      dx: 0,
      dy: 0,
      width,
      height,
      kind,
      mode: breed.motion === 'fall' ? 'loose' : 'entering',
      age: 0 - order * stagger,
      entry: entry === 'sides' ? sideOf(index) : entry,
      homeX: x,
      homeY: y,
      vx: 0,
      vy: 0,
      health,
      fullHealth: health,
      glow: 0,
      coolAt: 0,
      attack: undefined,
      turn: 0,
      wait: breed.attacks.length && random(sooner(breed.reload, state.pace)),
      bursts: 0,
    };
  });
}

/** Once no enemy is left: a moment of calm, then the next wave. */
export function sendWave(state: PlaneState, context: PlaneContext): void {
  const { options, emit } = context;
  if (state.enemies.length) return;
  if (state.calm) state.calm--;
  else {
    state.pace = options.pace[options.difficulty] + options.growth * state.wave++;
    const boss = hasBoss(waveOf(state.wave, options), options);
    state.calm = options.wavePause * (boss ? 2 : 1);
    if (state.calm) emit(boss ? 'alarm' : 'wave');
  }
  if (!state.calm) launch(state, context);
}

/** An enemy more than a cell past an edge comes round again from the top, or escapes if it fell. */
export function recallEnemies({ enemies }: PlaneState, { options, emit }: PlaneContext): void {
  remove(enemies, (enemy) => {
    const { x, y, width, height } = enemy;
    const gone =
      y - height / 2 >= (options.rows + 1) * CELL ||
      x - width / 2 >= (options.columns + 1) * CELL ||
      x + width / 2 <= -CELL;
    if (!gone) return false;
    if (options.enemies[enemy.kind].motion === 'fall') {
      emit('escape');
      return true;
    }
    enemy.mode = 'entering';
    enemy.entry = 'top';
    enemy.attack = undefined;
    enemy.age = 0;
    return false;
  });
}
