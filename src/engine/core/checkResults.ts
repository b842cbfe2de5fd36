import { DIRECTIONS, isDirection, type Point } from './directions.js';
import { decimal, integer, oneOf } from './options.js';
import { anyOf, checkKeys, checkKind, checkText, refuse } from './refuse.js';
import type { Sprite } from './sprite.js';
import type { Status } from './status.js';

const STATUS_KEYS: (keyof Status)[] = [
  'scores',
  'tickMs',
  'waiting',
  'turn',
  'outcome',
  'winners',
  'stats',
];
const SPRITE_KEYS: (keyof Sprite)[] = [
  'id',
  'tile',
  'variant',
  'x',
  'y',
  'width',
  'height',
  'facing',
  'rotation',
  'scale',
  'opacity',
  'text',
  'slide',
  'easing',
];
const OPACITY = /* @__PURE__ */ decimal(1, 0, 1);
const VARIANT = /* @__PURE__ */ integer(0, 0, 1e6);
const EASING = /* @__PURE__ */ oneOf('ease', 'fall');
const OUTCOMES = ['won', 'lost', 'draw', undefined];

function checkNumber(value: unknown, name: string): void {
  if (!Number.isFinite(value)) refuse(name, value, 'a finite number');
}

function checkPlayer(player: number, scores: readonly number[], name: string): void {
  if (!Number.isInteger(player) || !(player in scores)) {
    refuse(name, player, anyOf([...scores.keys()]));
  }
}

/** Refuses anything but a place on or off the board. */
export function checkPoint(point: Point, name: string): Point {
  checkKind(point, 'an object', name);
  checkNumber(point.x, `${name}.x`);
  checkNumber(point.y, `${name}.y`);
  return point;
}

/** Refuses a first state that a copy would not keep whole: one with a class's instance, or a loop. */
export function checkState<State>(state: State, name: string, above: unknown[] = []): State {
  if (typeof state !== 'object' || !state) return state;
  if (above.includes(state)) throw new Error(`${name} must not lead back to what contains it.`);
  const kind = Object.getPrototypeOf(state)?.constructor?.name ?? 'Object';
  if (kind !== 'Object' && kind !== 'Array') refuse(name, kind, 'a plain object, array or value');
  for (const key in state) checkState(state[key], `${name}.${key}`, [...above, state]);
  return state;
}

/** Refuses a `step` that is async or written as a reducer, whose work would be lost in silence. */
export function checkStepResult(result: unknown, state: unknown, id: string): void {
  if (typeof result !== 'object' || !result || result === state) return;
  if (result instanceof Promise) throw new Error(`${id}: step must not be async.`);
  const keys = Object.keys(state ?? {});
  if (keys.length && keys.every((key) => key in result)) {
    throw new Error(`${id}: step must edit the state that it is given, but returned a new one.`);
  }
}

/** Refuses a status that the clock or the score bar could not use. */
export function checkStatus<Given extends Partial<Status>>(status: Given, name: string): Given {
  checkKeys(status, STATUS_KEYS, name);
  const { scores, tickMs, waiting = false, turn = 0, outcome, winners = [], stats = {} } = status;
  if (!Array.isArray(scores) || !scores.length) {
    refuse(`${name}.scores`, scores, 'a list that has one number a player');
  }
  for (const [player, score] of scores.entries()) checkNumber(score, `${name}.scores[${player}]`);
  if (tickMs !== undefined && !(Number.isFinite(tickMs) && tickMs > 0)) {
    refuse(`${name}.tickMs`, tickMs, 'a number above 0');
  }
  checkKind(waiting, 'a boolean', `${name}.waiting`);
  checkPlayer(turn, scores, `${name}.turn`);
  if (!OUTCOMES.includes(outcome)) refuse(`${name}.outcome`, outcome, anyOf(OUTCOMES));
  checkKind(winners, 'a list', `${name}.winners`);
  for (const winner of winners) checkPlayer(winner, scores, `${name}.winners: each`);
  checkKind(stats, 'an object', `${name}.stats`);
  for (const stat in stats) {
    if (stats[stat] !== undefined) checkNumber(stats[stat], `${name}.stats.${stat}`);
  }
  return status;
}

function checkSprite(sprite: Sprite, name: string): void {
  const { width = 0, height = 0, facing = 'right', rotation = 0, scale = 1, opacity = 1 } = sprite;
  const { variant = 0, text = '', slide = false, easing = 'ease' } = sprite;
  checkPoint(sprite, name);
  VARIANT.check(variant, `${name}.variant`);
  checkNumber(width, `${name}.width`);
  checkNumber(height, `${name}.height`);
  if (!isDirection(facing)) refuse(`${name}.facing`, facing, anyOf(DIRECTIONS));
  checkNumber(rotation, `${name}.rotation`);
  if (!(Number.isFinite(scale) && scale >= 0)) refuse(`${name}.scale`, scale, 'a number from 0 up');
  OPACITY.check(opacity, `${name}.opacity`);
  checkText(text, `${name}.text`);
  checkKind(slide, 'a boolean', `${name}.slide`);
  EASING.check(easing, `${name}.easing`);
}

/** Refuses sprites that a board could not draw, or tell apart. */
export function checkSprites<Given extends Sprite>(sprites: Given[], name: string): Given[] {
  checkKind(sprites, 'a list', name);
  const ids = new Set<unknown>();
  for (const [index, sprite] of sprites.entries()) {
    const at = `${name}[${index}]`;
    checkKeys(sprite, SPRITE_KEYS, at);
    const { id } = sprite;
    if ((typeof id !== 'string' && typeof id !== 'number') || ids.has(id)) {
      refuse(`${at}.id`, id, 'a string or a number that no other sprite has');
    }
    ids.add(id);
    checkSprite(sprite, at);
  }
  return sprites;
}
