import { defineGame } from '../../core/defineGame.js';
import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { ContextOf, KindsOf } from '../../core/game.js';
import { decimal, integer } from '../../core/options.js';
import { refuse } from '../../core/refuse.js';
import type { Sprite } from '../../core/sprite.js';

const MAX_PAIRS = 10;
/** How long two cards stay up, unless the player is quicker: a pair, and two that differ. */
const [PAIR_MS, MISS_MS] = [350, 900];
const PAIR_POINTS = 100;
const MAX_COMBO = 5;
/** For each second that is left at the end or, without a clock, each try fewer than there are cards and pairs. */
const BONUS_POINTS = 50;

/** A card in its cell. It has been `seen` once it has lain face up and been turned back. */
export interface Card extends Point {
  kind: number;
  seen: boolean;
  found: boolean;
}

/** The types of Memory, as in `Frame<MemoryKinds>`. */
export type MemoryKinds = KindsOf<typeof memory>;
type State = MemoryKinds['state'];
type Context = ContextOf<MemoryKinds>;

/** Turn cards to find pairs. */
export const memory = /* @__PURE__ */ defineGame({
  id: 'memory',
  taps: true,
  tapOn: 'land',
  actions: {},
  tiles: { item: 'A', back: '#', emblem: '?', front: '_', found: '*', spark: '+' },
  events: ['flip', 'match', 'miss', 'win', 'end'],
  options: {
    columns: integer(4, 2, 10),
    rows: integer(4, 1, 10),
    tickMs: decimal(50, 10, 200),
    /** The length of a round in seconds, from the first card; 0 for no clock. */
    timeLimit: integer(60, 0, 3600),
  },
  presets: { timed: {}, large: { rows: 5, timeLimit: 90 }, relaxed: { timeLimit: 0 } },
  resolve(options) {
    const cards = options.columns * options.rows;
    if (cards % 2 || cards > 2 * MAX_PAIRS) {
      refuse('columns × rows', cards, `even, and at most ${2 * MAX_PAIRS}`);
    }
    return options;
  },
  init({ random, options: { columns, rows } }) {
    const pile = Array.from({ length: columns * rows }, (_, index) => index >> 1);
    const cards = [...pile].map((_, index): Card => {
      const [kind] = pile.splice(random(pile.length), 1) as [number];
      return {
        x: index % columns,
        y: Math.floor(index / columns),
        kind,
        seen: false,
        found: false,
      };
    });
    // `up` has the places in `cards` of those that lie face up, and `sinceMs` the time since the last was turned.
    const up: number[] = [];
    return { cards, up, hasBegun: false, playedMs: 0, sinceMs: 0, tries: 0, combo: 1, score: 0 };
  },
  step(state, context) {
    const { input, options, emit } = context;
    if (state.hasBegun) state.playedMs += options.tickMs;
    state.sinceMs += options.tickMs;
    const isTimeUp = msLeft(state, options.timeLimit) === 0;
    const isDue = state.sinceMs >= (isPairUp(state) ? PAIR_MS : MISS_MS);
    if (state.up.length === 2 && (isDue || isTimeUp || input.tap)) compare(state, context);
    if (isCleared(state)) win(state, context);
    else if (isTimeUp) emit('end');
    else if (input.tap) turn(state, input.tap.y * options.columns + input.tap.x, context);
  },
  status(state, { timeLimit }) {
    const left = msLeft(state, timeLimit);
    const outcome = outcomeOf(state, left);
    return {
      scores: [state.score],
      outcome,
      waiting: !state.hasBegun || (!timeLimit && state.up.length < 2),
      stats: {
        secondsLeft: timeLimit ? Math.ceil(left / 1000) : undefined,
        tries: state.tries,
        combo: outcome ? undefined : state.combo,
      },
    };
  },
  untimed: ({ timeLimit }) => !timeLimit,
  sprites: ({ cards, up }) =>
    cards.flatMap((card, index) => spritesOf(card, index, up.includes(index))),
});

function msLeft({ playedMs }: { playedMs: number }, timeLimit: number): number {
  return timeLimit ? Math.max(timeLimit * 1000 - playedMs, 0) : Infinity;
}

function isCleared({ cards }: { cards: Card[] }): boolean {
  return cards.every(({ found }) => found);
}

function outcomeOf(state: { cards: Card[] }, left: number) {
  if (isCleared(state)) return 'won';
  return left ? undefined : 'lost';
}

function isPairUp({ cards, up: [first = 0, second] }: State): boolean {
  return second !== undefined && cards[first]!.kind === cards[second]!.kind;
}

/** The picture is a sprite of its own on the card, so that any image in its place still has a card. */
function spritesOf({ x, y, kind, found }: Card, index: number, isUp: boolean) {
  const around = (width: number, height = width) => ({
    x: (x + 0.5) * CELL - width / 2,
    y: (y + 0.5) * CELL - height / 2,
    width,
    height,
  });
  const card: Sprite<'found' | 'front' | 'back'> = found
    ? { id: `${index} card`, tile: 'found', ...around(92) }
    : { id: `${index} card`, tile: isUp ? 'front' : 'back', ...around(80, 91) };
  const picture: Sprite<'item' | 'emblem'> =
    found || isUp
      ? { id: index, tile: 'item', variant: kind, ...around(66) }
      : { id: index, tile: 'emblem', ...around(66) };
  const spark: Sprite<'spark'> = { id: `${index} spark`, tile: 'spark', ...around(125) };
  return found ? [card, spark, picture] : [card, picture];
}

function turn(state: State, index: number, { emit }: Context) {
  if (state.cards[index]!.found || state.up.includes(index)) return;
  state.up.push(index);
  state.hasBegun = true;
  state.sinceMs = 0;
  if (state.up.length === 2) state.tries++;
  emit('flip');
}

/** A pair raises the multiplier. Only a miss that memory would have avoided resets it, so bad luck costs none. */
function compare(state: State, { emit }: Context) {
  const isPair = isPairUp(state);
  const [first, second] = state.up.splice(0).map((index) => state.cards[index]) as [Card, Card];
  if (!isPair) {
    const twin = state.cards.find((card) => card !== first && card.kind === first.kind)!;
    if (twin.seen || second.seen) state.combo = 1;
    for (const card of [first, second]) card.seen = true;
    return emit('miss');
  }
  const points = PAIR_POINTS * state.combo;
  for (const card of [first, second]) card.found = true;
  state.score += points;
  state.combo = Math.min(state.combo + 1, MAX_COMBO);
  emit('match', { x: (second.x + 0.5) * CELL, y: (second.y + 0.5) * CELL, points });
}

function win(state: State, { options: { columns, rows, timeLimit }, emit }: Context) {
  const spare = timeLimit ? msLeft(state, timeLimit) / 1000 : 1.5 * columns * rows - state.tries;
  const points = Math.max(Math.floor(BONUS_POINTS * spare), 0);
  state.score += points;
  emit('win', { x: (columns * CELL) / 2, y: (rows * CELL) / 2, points });
}
