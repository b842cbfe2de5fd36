import { clamp } from '../../core/clamp.js';
import { CELL } from '../../core/frame.js';
import type { ContextOf, Game } from '../../core/game.js';
import { trustStep } from '../../core/isolation.js';
import { decimal, integer } from '../../core/options.js';
import { release } from './shower.js';
import { BASKET, groundOf, heightOf, lastTickOf, rimOf, SIZE } from './state.js';
import type { DropKinds, DropOptions, DropState, Falling } from './state.js';

type Context = ContextOf<DropKinds>;

const POINTS = { item: 10, rare: 50, bomb: -50, centred: 2 };
/** How far from the basket's middle a good is caught, a catch is centred, and a bomb goes off. */
const REACH = { good: BASKET.width / 2 + 20, centred: 40, bomb: BASKET.width / 2 - 10 };
/** For so many ticks after it is due, a good can still be caught. */
const LATE = 3;
/** Degrees that the basket leans at a key's pace. */
const LEAN = 9;
/** How many catches are seen in the basket. */
const HELD = 4;

/** Each five catches in a row raise the multiplier, up to five. */
const multiplierOf = (streak: number) => Math.min(1 + Math.floor(streak / 5), 5);

const secondsLeft = (tick: number, options: DropOptions) =>
  Math.ceil(Math.round((lastTickOf(options) - tick) * options.tickMs) / 1000);

function outcomeOf({ score, tick }: DropState, options: DropOptions) {
  if (options.goal && score >= options.goal) return 'won';
  if (tick < lastTickOf(options)) return undefined;
  return options.goal ? 'lost' : 'won';
}

function moveBasket({ basket, lean }: DropState, { input: { held, target }, options }: Context) {
  const way = Number(held.includes('right')) - Number(held.includes('left'));
  // A key takes three ticks to reach its pace, so that a short press is a short step.
  const byKey = way * Math.min(Math.max(way * basket.dx, 0) + 6, BASKET.keyPace);
  basket.aim = target?.x ?? (way ? undefined : basket.aim);
  const wanted =
    basket.aim === undefined
      ? byKey
      : clamp(basket.aim - basket.x, -BASKET.dragPace, BASKET.dragPace);
  const x = clamp(basket.x + wanted, BASKET.width / 2, options.columns * CELL - BASKET.width / 2);
  basket.dx = x - basket.x;
  basket.x = x;
  lean.change = 0.8 * lean.change + 0.06 * (clamp(basket.dx / BASKET.keyPace, -1, 1) - lean.amount);
  lean.amount += lean.change;
}

function take(thing: Falling, state: DropState, { tick, options, emit }: Context) {
  const at = { x: thing.x, y: heightOf(thing, tick, options) };
  state.held = [...state.held.slice(1 - HELD), { ...thing, due: tick }];
  if (thing.tile === 'bomb') {
    const points = Math.max(POINTS.bomb, -state.score);
    Object.assign(state, { score: state.score + points, streak: 0, held: state.held.slice(-1) });
    emit('bomb', points ? { ...at, points } : at);
    return;
  }
  const multiplier = multiplierOf(state.streak);
  const isCentred = Math.abs(thing.x - state.basket.x) <= REACH.centred;
  const points = multiplier * (POINTS[thing.tile] + (isCentred ? POINTS.centred : 0));
  state.score += points;
  state.caught++;
  state.streak++;
  state.bestStreak = Math.max(state.bestStreak, state.streak);
  emit(thing.tile === 'rare' ? 'rare' : 'catch', { ...at, points });
  if (multiplierOf(state.streak) > multiplier) emit('streak', { ...at, x: state.basket.x });
}

/** Catches a thing or lets it land, if it is far enough down. Returns whether it still falls. */
function fall(thing: Falling, state: DropState, context: Context): boolean {
  const { tick, options, emit } = context;
  if (tick < thing.due) return true;
  const isBomb = thing.tile === 'bomb';
  const isNear = Math.abs(thing.x - state.basket.x) <= (isBomb ? REACH.bomb : REACH.good);
  if (isNear && tick <= thing.due + (isBomb ? 0 : LATE)) {
    take(thing, state, context);
    return false;
  }
  const y = heightOf(thing, tick, options);
  if (y < groundOf(options) - SIZE / 4) return true;
  if (!isBomb) state.streak = 0;
  emit(isBomb ? 'dud' : 'miss', { x: thing.x, y });
  return false;
}

function step(state: DropState, context: Context) {
  const { tick, options, emit } = context;
  state.tick = tick;
  moveBasket(state, context);
  release(state, context);
  state.falling = state.falling.filter((thing) => fall(thing, state, context));
  const seconds = secondsLeft(tick, options);
  if (outcomeOf(state, options)) emit('end', { x: state.basket.x, y: rimOf(options) });
  else if (seconds <= 5 && seconds < secondsLeft(tick - 1, options)) emit('hurry');
}

/** Catch falling goods in a basket, and keep clear of the bombs, until the time is up. */
export const drop: Game<DropKinds> = {
  id: 'drop',
  actions: { left: 'held', right: 'held' },
  drag: true,
  losesPoints: true,
  tiles: { item: 'o', rare: '$', bomb: '*', basket: 'U' },
  events: ['catch', 'rare', 'streak', 'miss', 'bomb', 'dud', 'hurry', 'end'],
  options: {
    columns: integer(10, 7, 30),
    rows: integer(15, 9, 24),
    tickMs: decimal(1000 / 60, 8, 40),
    timeLimit: integer(60, 10, 600),
    pace: integer(100, 50, 150),
    bombs: integer(55, 0, 100),
    goal: integer(0, 0, 1_000_000),
  },
  presets: { normal: {}, easy: { pace: 70, bombs: 0 } },
  init({ options }) {
    const x = (options.columns * CELL) / 2;
    return {
      tick: 0,
      basket: { x, dx: 0 },
      lean: { amount: 0, change: 0 },
      falling: [],
      last: { x, due: Math.round(8000 / options.pace), count: 0, way: 1 },
      held: [],
      score: 0,
      streak: 0,
      bestStreak: 0,
      caught: 0,
    };
  },
  step: trustStep(step),
  status(state, options) {
    const { score, streak, caught, bestStreak, tick } = state;
    const outcome = outcomeOf(state, options);
    const stats = outcome
      ? { caught, bestStreak }
      : { secondsLeft: secondsLeft(tick, options), combo: multiplierOf(streak) };
    return { scores: [score], outcome, stats };
  },
  sprites: ({ basket, lean, falling, tick }, options) => [
    ...falling.map((thing) => ({
      id: thing.id,
      tile: thing.tile,
      x: thing.x - SIZE / 2,
      y: heightOf(thing, tick, options) - SIZE / 2,
      width: SIZE,
      height: SIZE,
    })),
    {
      id: 'basket',
      tile: 'basket',
      x: basket.x - BASKET.width / 2,
      y: groundOf(options) - BASKET.width,
      width: BASKET.width,
      height: BASKET.width,
      rotation: LEAN * lean.amount,
    },
  ],
};
