// What falls, where and when. Only the places are random, so every seed has the same points to win.
import { clamp } from '../../core/clamp.js';
import { CELL } from '../../core/frame.js';
import type { ContextOf } from '../../core/game.js';
import { BASKET, lastTickOf, type DropKinds, type DropOptions, type DropState } from './state.js';

type Context = ContextOf<DropKinds>;

/** Goods come in rounds: single ones, then a quick trail that ends in a rare one. */
const ROUND = { singles: 9, length: 15 };
/** Ticks at the start of a game and at its end. */
const TICKS = { fall: [125, 72], single: [50, 25], trail: [15, 9] } as const;
/** Nothing falls nearer to a side. */
const MARGIN = 90;
/** The share of a key's pace that is enough to get from one good to the next. */
const EFFORT = 0.7;
/** How far a bomb keeps from the straight way between two goods. */
const CLEARANCE = BASKET.width / 2 + 45;

function ticksOf(name: keyof typeof TICKS, tick: number, options: DropOptions): number {
  const [first, last] = TICKS[name];
  const ticks = first + ((last - first) * tick) / lastTickOf(options);
  return Math.round((100 * ticks) / options.pace);
}

/** A place for a bomb beside the way between two goods, if there is room on either side. */
function placeBeside(from: number, to: number, { options, random }: Context): number | undefined {
  const left = Math.max(Math.min(from, to) - CLEARANCE - MARGIN, 0);
  const rightEdge = options.columns * CELL - MARGIN;
  const right = Math.max(rightEdge - Math.max(from, to) - CLEARANCE, 0);
  if (!left && !right) return undefined;
  const place = random(left + right);
  return place < left ? MARGIN + place : rightEdge - (place - left);
}

/** Lets the next good go once its time has come, and perhaps a bomb with it. */
export function release(state: DropState, context: Context): void {
  const { tick, options, random } = context;
  const { last, falling } = state;
  const place = last.count % ROUND.length;
  const isSingle = place <= ROUND.singles;
  const wait = ticksOf(isSingle ? 'single' : 'trail', last.due, options);
  const due = last.due + wait;
  if (due > lastTickOf(options) || tick < due - ticksOf('fall', due, options)) return;

  const width = options.columns * CELL;
  const reach = Math.floor(wait * BASKET.keyPace * EFFORT);
  const within = (x: number) => clamp(x, MARGIN, width - MARGIN);
  const [least, most] = [within(last.x - reach), within(last.x + reach)];
  const x = isSingle
    ? least + random(most - least + 1)
    : within(last.x + last.way * Math.min(reach, 85));
  const way = isSingle ? Math.sign(width / 2 - x) || 1 : last.way;
  const count = last.count + 1;
  const tile = count % ROUND.length ? 'item' : 'rare';
  falling.push({ id: count, tile, x, born: tick, due });
  state.last = { x, due, count, way };

  // The first goods come alone, to show what the basket is for.
  if (!isSingle || count < 6 || random(100) >= options.bombs) return;
  const beside = placeBeside(last.x, x, context);
  if (beside) {
    falling.push({ id: -count, tile: 'bomb', x: beside, born: tick, due: due - (wait >> 2) });
  }
}
