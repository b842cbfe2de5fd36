import { DIRECTIONS, isDirection } from './directions.js';
import type { Sprite, Status } from './frame.js';
import { anyOf, checkKeys, checkKind, refuse } from './refuse.js';

const STATUS_KEYS: (keyof Status)[] = ['scores', 'tickMs', 'outcome', 'winners', 'stats'];
const OUTCOMES = ['won', 'lost', 'draw', undefined];

function checkNumber(value: unknown, name: string): void {
  if (!Number.isFinite(value)) refuse(name, value, 'a finite number');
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

/** Refuses a status that the clock or the overlay could not use. */
export function checkStatus<Given extends Partial<Status>>(status: Given, name: string): Given {
  checkKeys(status, STATUS_KEYS, name);
  const { scores, tickMs, outcome, winners = [], stats = {} } = status;
  if (!Array.isArray(scores) || !scores.length) {
    refuse(`${name}.scores`, scores, 'a list that has one number a player');
  }
  for (const [player, score] of scores.entries()) checkNumber(score, `${name}.scores[${player}]`);
  if (tickMs !== undefined && !(Number.isFinite(tickMs) && tickMs > 0)) {
    refuse(`${name}.tickMs`, tickMs, 'a number above 0');
  }
  if (!OUTCOMES.includes(outcome)) refuse(`${name}.outcome`, outcome, anyOf(OUTCOMES));
  checkKind(winners, 'a list', `${name}.winners`);
  for (const winner of winners) {
    const players = [...scores.keys()];
    if (!players.includes(winner)) refuse(`${name}.winners: each`, winner, anyOf(players));
  }
  checkKind(stats, 'an object', `${name}.stats`);
  for (const stat in stats) {
    if (stats[stat] !== undefined) checkNumber(stats[stat], `${name}.stats.${stat}`);
  }
  return status;
}

/** Refuses sprites that a board could not place, or tell apart. */
export function checkSprites<Given extends Sprite>(sprites: Given[], name: string): Given[] {
  checkKind(sprites, 'a list', name);
  const ids = new Set<unknown>();
  for (const [index, sprite] of sprites.entries()) {
    const at = `${name}[${index}]`;
    checkKind(sprite, 'an object', at);
    const { id, x, y, width = 0, height = 0, facing = 'right' } = sprite;
    if ((typeof id !== 'string' && typeof id !== 'number') || ids.has(id)) {
      refuse(`${at}.id`, id, 'a string or a number that no other sprite has');
    }
    ids.add(id);
    checkNumber(x, `${at}.x`);
    checkNumber(y, `${at}.y`);
    checkNumber(width, `${at}.width`);
    checkNumber(height, `${at}.height`);
    if (!isDirection(facing)) refuse(`${at}.facing`, facing, anyOf(DIRECTIONS));
  }
  return sprites;
}
