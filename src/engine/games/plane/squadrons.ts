import { CELL } from '../../core/frame.js';
import { moveTo, scale, sine, within } from './geometry.js';
import { aboveBoard } from './launch.js';
import { moveLoose } from './motions.js';
import type { Rules } from './options.js';
import { sooner } from './pace.js';
import type { Enemy, PlaneContext, PlaneState } from './state.js';

const WHOLE = 1000;

/** A point of a curve from `from` to `to` that bends towards `via`, at `part` of the whole way. */
function curve(from: number, via: number, to: number, part: number): number {
  const rest = WHOLE - part;
  return scale(from * rest * rest + 2 * via * rest * part + to * part * part, 1, WHOLE * WHOLE);
}

/** Flies from above the board to `homeX`: straight down, or in a loop from a corner. */
function flyIn(enemy: Enemy, homeX: number, options: Rules): void {
  const { entry, age, homeY } = enemy;
  const { entryTicks } = options.squadrons;
  const width = options.columns * CELL;
  const left = scale(WHOLE, entryTicks - age, entryTicks);
  const part = WHOLE - scale(left, left + WHOLE, 2 * WHOLE);
  const fromX = { top: homeX, left: 0, right: width }[entry];
  const viaX = entry === 'top' ? homeX : width - fromX;
  const viaY = entry === 'top' ? homeY : scale(options.rows * CELL, 80);
  const x = curve(fromX, viaX, homeX, part);
  moveTo(enemy, x, curve(aboveBoard(enemy.height), viaY, homeY, part));
  // Its jump to the start is no flight, and must not sweep across the board.
  if (!age) {
    enemy.dx = 0;
    enemy.dy = 0;
  }
  if (age < entryTicks) return;
  enemy.mode = options.enemies[enemy.kind].motion === 'patrol' ? 'loose' : 'hovering';
  enemy.age = -1;
}

/** Every so often, one enemy leaves the formation. */
function orderDive(state: PlaneState, { options, random, emit }: PlaneContext): void {
  if (state.nextDive) state.nextDive--;
  if (state.nextDive) return;
  const ready = state.enemies.filter(({ mode }) => mode === 'hovering');
  if (!ready.length) return;
  const diver = ready[random(ready.length)]!;
  diver.mode = 'loose';
  diver.age = 0;
  state.nextDive = sooner(options.squadrons.diveTicks, state.pace);
  emit('dive');
}

/** Each enemy flies in, sways with its formation, or goes its own way. */
export function moveEnemies(state: PlaneState, context: PlaneContext): void {
  const { options, tick } = context;
  const { sway, swayTicks } = options.squadrons;
  const swing = sine(sway, scale(360, tick % swayTicks, swayTicks));
  orderDive(state, context);
  for (const enemy of state.enemies) {
    // A ray must come where it was announced, so its enemy holds still.
    if (enemy.attack && options.attacks[enemy.attack].bullet === 'ray') {
      moveTo(enemy, enemy.x, enemy.y);
      continue;
    }
    if (enemy.age >= 0) {
      const homeX = within(enemy.homeX + swing, enemy.width, options.columns);
      if (enemy.mode === 'entering') flyIn(enemy, homeX, options);
      else if (enemy.mode === 'hovering') moveTo(enemy, homeX, enemy.homeY);
      else moveLoose(enemy, state, context);
    }
    enemy.age++;
  }
}
