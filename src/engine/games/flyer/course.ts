// The gates and items ahead. Only their heights are random, so every seed has the same points to win.
import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { ContextOf } from '../../core/game.js';
import {
  groundOf,
  type FlyerKinds,
  type FlyerOptions,
  type FlyerState,
  type Gate,
} from './state.js';

type Context = ContextOf<FlyerKinds>;

/** Where the first gate stands, and how far apart the others are. */
const [FIRST, SPACING] = [1300, 590];
/** So many gates take the gaps from wide and level to narrow and steep. */
const RAMP = 24;
/** How much higher than the narrowest a gap is, at first and in the end. */
const EXTRA_GAP = [210, 0] as const;
/** The most that a gap lies above or below the one before. */
const SHIFT = [90, 330] as const;
/** The most that an item between two gaps lies above or below either. */
const DETOUR = [60, 170] as const;
/** The least that a post shows of itself. */
const MARGIN = 120;

const placeOf = (gate: number) => FIRST + (gate - 1) * SPACING;

/** Where the flight ends. */
export const finishOf = ({ gates }: FlyerOptions): number =>
  gates ? placeOf(gates + 1) : Infinity;

/** A value on its way from the first of a pair, at the first gate, to the second. */
function ramped([first, last]: readonly [number, number], gate: number): number {
  return Math.round(first + (last - first) * Math.min((gate - 1) / RAMP, 1));
}

const middleOf = ({ top, bottom }: Gate) => (top + bottom) >> 1;

/** A gate whose gap is within reach of a height. */
function gateAfter(height: number, id: number, { options, random }: Context): Gate {
  const room = groundOf(options) - 2 * MARGIN;
  const gap = Math.min(options.gap + ramped(EXTRA_GAP, id), room);
  const level = height - (gap >> 1);
  const highest = Math.max(level - ramped(SHIFT, id), MARGIN);
  const lowest = Math.min(level + ramped(SHIFT, id), MARGIN + room - gap);
  const top = highest + random(lowest - highest + 1);
  return { id, x: placeOf(id), top, bottom: top + gap };
}

/** A row of items from the bird's height to the first gap, which shows the way. */
function leadIn(height: number, gate: Gate): Point[] {
  return [3, 2, 1].map((steps) => ({
    x: gate.x - 230 * steps,
    y: middleOf(gate) + Math.round(((height - middleOf(gate)) * steps) / 4),
  }));
}

/** A place half-way between two gates. The more level their gaps are, the further it may lie off the way. */
function between(last: Gate, gate: Gate, { random }: Context): Point {
  const [from, to] = [middleOf(last), middleOf(gate)];
  const detour = Math.max(ramped(DETOUR, gate.id) - (Math.abs(to - from) >> 1), 0);
  return { x: gate.x - SPACING / 2, y: ((from + to) >> 1) + (random(2) ? detour : -detour) };
}

/** Builds the course as far as can be seen, and forgets what has left the board. */
export function extend(state: FlyerState, context: Context): void {
  const { options } = context;
  const last = state.gates.at(-1);
  const id = (last?.id ?? 0) + 1;
  const isInSight = !last || last.x < state.flown + options.columns * CELL;
  if (!isInSight || placeOf(id) >= finishOf(options)) return;
  const gate = gateAfter(last ? middleOf(last) : state.y, id, context);
  const places = last ? [between(last, gate, context)] : leadIn(state.y, gate);
  const items = [...places, { x: gate.x, y: middleOf(gate) }].map((place, index) => ({
    id: 4 * id + index,
    ...place,
  }));
  const isOnBoard = ({ x }: { x: number }) => x + 2 * CELL > state.flown;
  state.gates = [...state.gates.filter(isOnBoard), gate];
  state.items = [...state.items.filter(isOnBoard), ...items];
  extend(state, context);
}
