import { CELL } from '../../core/frame.js';
import type { ContextOf, Game } from '../../core/game.js';
import { trustStep } from '../../core/isolation.js';
import { decimal, integer } from '../../core/options.js';
import type { Sprite } from '../../core/sprite.js';
import { extend, finishOf } from './course.js';
import { BIRD, groundOf, ITEM_REACH, nextFall, paceAt, POST_WIDTH, SHIELD } from './state.js';
import type { FlyerKinds, FlyerOptions, FlyerState, Gate } from './state.js';

type Context = ContextOf<FlyerKinds>;
type Tile = FlyerKinds['tile'];

/** A gate gives up to `centred` more, the nearer to its middle the bird leaves it. */
const POINTS = { gate: 10, centred: 10, item: 10, life: 100 };
const [ITEM_SIZE, GROUND_WIDTH] = [104, 500];
/** How fast the ground throws the bird back up. */
const BOUNCE = -19;

/** Each five items in a row raise the multiplier, up to five. */
const multiplierOf = (streak: number) => Math.min(1 + Math.floor(streak / 5), 5);

function outcomeOf({ lives, isHome, score }: FlyerState, { goal }: FlyerOptions) {
  if (goal && score >= goal) return 'won';
  if (isHome) return goal ? 'lost' : 'won';
  return lives ? undefined : 'lost';
}

function crash(state: FlyerState, { emit }: Context) {
  const at = { x: BIRD.x, y: state.y };
  state.streak = 0;
  state.crashed = state.tick;
  if (state.shield) return emit('bump', at);
  state.lives--;
  if (state.lives) state.shield = SHIELD.crash;
  emit(state.lives ? 'hurt' : 'die', at);
}

function collect(state: FlyerState, { emit }: Context) {
  state.items = state.items.filter((item) => {
    const at = { x: item.x - state.flown, y: item.y };
    const [dx, dy] = [at.x - BIRD.x, at.y - state.y];
    if (dx * dx + dy * dy > ITEM_REACH * ITEM_REACH) {
      if (dx < -ITEM_REACH && !item.isMissed) {
        item.isMissed = true;
        state.streak = 0;
      }
      return true;
    }
    const multiplier = multiplierOf(state.streak);
    const points = multiplier * POINTS.item;
    state.score += points;
    state.streak++;
    emit('collect', { ...at, points });
    if (multiplierOf(state.streak) > multiplier) emit('streak', at);
    return false;
  });
}

function meetGate(state: FlyerState, context: Context) {
  const gate = state.gates.find(({ id }) => id > state.passed);
  if (!gate) return;
  const beyond = state.flown + BIRD.x - gate.x;
  const reach = POST_WIDTH / 2 + BIRD.reach;
  /** 0 in the middle of the gap, and 1 where the bird touches a post. */
  const offCentre =
    Math.abs(2 * state.y - gate.top - gate.bottom) / (gate.bottom - gate.top - 2 * BIRD.reach);
  if (beyond >= reach) {
    state.passed++;
    if (gate.struck) return;
    state.cleared++;
    state.score += POINTS.gate + Math.round(POINTS.centred * Math.max(1 - offCentre, 0));
    context.emit('pass');
  } else if (beyond > -reach && offCentre > 1 && !gate.struck) {
    gate.struck = state.tick;
    crash(state, context);
  }
}

function step(state: FlyerState, context: Context) {
  const { input, options, emit } = context;
  const flaps = input.pressed.includes('flap');
  if (!flaps && !state.tick) return;
  state.tick++;
  if (flaps) {
    state.flapped = state.tick;
    emit('flap');
  }
  state.flown += paceAt(state.tick);
  state.shield = Math.max(state.shield - 1, 0);
  state.fall = nextFall(state.fall, flaps);
  state.y = Math.max(state.y + state.fall, BIRD.reach);
  extend(state, context);
  collect(state, context);
  meetGate(state, context);
  const floor = groundOf(options) - BIRD.reach;
  if (state.lives && state.y > floor) {
    Object.assign(state, { y: floor, fall: BOUNCE });
    crash(state, context);
  }
  state.isHome = state.lives > 0 && state.flown + BIRD.x >= finishOf(options);
  const points = state.isHome ? state.lives * POINTS.life : 0;
  state.score += points;
  if (outcomeOf(state, options) === 'won') emit('win', { x: BIRD.x, y: state.y, points });
}

function box(
  id: Sprite['id'],
  tile: Tile,
  x: number,
  y: number,
  width: number,
  height: number,
): Sprite<Tile> {
  return { id, tile, x, y, width, height };
}

const square = (id: Sprite['id'], tile: Tile, x: number, y: number, size: number) =>
  box(id, tile, x - size / 2, y - size / 2, size, size);

/** All posts are equally long and reach beyond the board, so that a board draws their picture once. */
function postsOf(gate: Gate, { flown, tick }: FlyerState, length: number): Sprite<Tile>[] {
  const since = tick - (gate.struck ?? tick);
  const retreat = Math.min(since * since, length);
  const x = gate.x - flown - POST_WIDTH / 2;
  return [
    box(`upper ${gate.id}`, 'post', x, gate.top - length - retreat, POST_WIDTH, length),
    box(`lower ${gate.id}`, 'post', x, gate.bottom + retreat, POST_WIDTH, length),
  ];
}

function sprites(state: FlyerState, options: FlyerOptions): Sprite<Tile>[] {
  const { flown, gates, items, y, fall, shield } = state;
  const [width, ground] = [options.columns * CELL, groundOf(options)];
  const all: Sprite<Tile>[] = [];
  const finish = finishOf(options) - flown;
  if (finish < width) all.push(box('finish', 'finish', finish, 0, CELL, ground));
  for (const gate of gates) all.push(...postsOf(gate, state, ground));
  // The ground's pieces overlap a little, so that no seam shows.
  const depth = options.rows * CELL - ground;
  for (
    let x = GROUND_WIDTH * Math.floor(flown / GROUND_WIDTH);
    x < flown + width;
    x += GROUND_WIDTH
  ) {
    all.push(box(`ground ${x}`, 'ground', x - flown, ground, GROUND_WIDTH + 4, depth));
  }
  for (const item of items) all.push(square(item.id, 'item', item.x - flown, item.y, ITEM_SIZE));
  if (shield) {
    const opacity = Math.min(shield / SHIELD.fading, 1);
    all.push(Object.assign(square('shield', 'shield', BIRD.x, y, 1.3 * BIRD.size), { opacity }));
  }
  const rotation = fall * (fall < 0 ? 2 : 3);
  all.push(Object.assign(square('bird', 'bird', BIRD.x, y, BIRD.size), { rotation }));
  return all;
}

/** Tap to keep a bird in the air, through the gaps and past the items, as far as the finish. */
export const flyer: Game<FlyerKinds> = {
  id: 'flyer',
  actions: { flap: 'held' },
  tapOn: 'land',
  tiles: { bird: '>', shield: ')', post: '#', item: 'o', finish: ':', ground: '~' },
  events: ['flap', 'pass', 'collect', 'streak', 'bump', 'hurt', 'die', 'win'],
  options: {
    columns: integer(10, 7, 30),
    rows: integer(15, 10, 24),
    tickMs: decimal(1000 / 60, 8, 40),
    gates: integer(30, 0, 1000),
    gap: integer(370, 320, 600),
    lives: integer(3, 1, 9),
    goal: integer(0, 0, 1_000_000),
  },
  presets: { normal: {}, endless: { gates: 0, gap: 330 } },
  init(context) {
    const state: FlyerState = {
      tick: 0,
      flown: 0,
      y: groundOf(context.options) >> 1,
      fall: 0,
      flapped: 0,
      gates: [],
      items: [],
      shield: SHIELD.start,
      lives: context.options.lives,
      passed: 0,
      cleared: 0,
      score: 0,
      streak: 0,
      isHome: false,
    };
    extend(state, context);
    return state;
  },
  step: trustStep(step),
  status(state, options) {
    const { score, lives, streak, passed, cleared, tick } = state;
    const outcome = outcomeOf(state, options);
    const course = options.gates ? Math.round((100 * passed) / options.gates) : undefined;
    const stats = outcome ? { cleared } : { lives, course, combo: multiplierOf(streak) };
    // The bird hovers, and no clock runs, until its first flap.
    return { scores: [score], outcome, stats, waiting: !tick };
  },
  sprites,
};
