import { MAX_ACTIONS } from '../core/input.js';
import { refuse } from '../core/refuse.js';
import { TAP_KINDS, tapUnit } from './changes.js';
import { readJson } from './json.js';
import { checkLimits, within, type ReplayLimits } from './limits.js';
import type { ReplayData } from './record.js';
import { checkVersion, versionFor } from './version.js';

/** A replay in any of its forms: JSON text, a share code, or the data itself. */
export type ReplaySource = string | ReplayData;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  Object.prototype.toString.call(value) === '[object Object]';

const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;

function need(condition: boolean, name: string, value: unknown, allowed: string): void {
  if (!condition) refuse(`The replay's ${name}`, value, allowed);
}

function checkActions(actions: string[]): void {
  const isShort = Array.isArray(actions) && actions.length <= MAX_ACTIONS;
  need(isShort, 'actions', actions, `a list of up to ${MAX_ACTIONS} names`);
  for (const [i, action] of actions.entries()) {
    const isNew = typeof action === 'string' && actions.indexOf(action) === i;
    need(isNew, `actions[${i}]`, action, 'a name that is listed once');
  }
}

function checkChanges({ version, actions, ticks, inputs }: ReplayData, player: number): void {
  const changes = inputs[player]!;
  need(Array.isArray(changes), `inputs[${player}]`, changes, 'a list of numbers');
  const firstTap = tapUnit(actions);
  const codes = version < versionFor(true) ? firstTap : firstTap * (TAP_KINDS.length + 1);
  let at = 0;

  /** Takes the next number, unless it fails a test. */
  function take(isAllowed: (value: number) => boolean, allowed: string): number {
    const value = changes[at]!;
    if (!isAllowed(value)) refuse(`The replay's inputs[${player}][${at}]`, value, allowed);
    at++;
    return value;
  }

  function takePoint(isAllowed: (value: number) => boolean, allowed: string) {
    take(isAllowed, allowed);
    take(isAllowed, allowed);
  }

  const isWait = (value: number) => isCount(value) && value > 0;
  const isCode = (value: number) => isCount(value) && value < codes;
  const knownCode = `a code of known actions, from 0 to ${codes - 1}`;
  let tick = 0;
  while (at < changes.length) {
    tick += take(isWait, 'a whole number of ticks above 0, so that ticks are in order');
    if (tick > ticks) {
      throw new Error(`The replay has an input at tick ${tick}, after its end at tick ${ticks}.`);
    }
    const code = take(isCode, knownCode);
    if (code & 1) takePoint(Number.isSafeInteger, "a target's position, an integer");
    if (code >= firstTap) takePoint(isCount, "a tap's column or row, a whole number");
  }
}

/** Reads a replay in any form and checks its shape, without playing it. Throws an error that names the cause. */
export function parseReplay(source: unknown, limits: Partial<ReplayLimits> = {}): ReplayData {
  const allowed = checkLimits(limits);
  const data = typeof source === 'string' ? readJson(source, allowed) : source;
  if (!isRecord(data)) {
    refuse('The replay', data, 'a plain object, its JSON text as a string, or a share code');
  }
  checkVersion(data.version);
  // Anything else, such as a score, is not read.
  const { version, game, seed, options, actions, ticks, inputs } = data as unknown as ReplayData;
  const replay = { version, game, seed, options, actions, ticks, inputs };
  need(typeof game === 'string', 'game', game, "a game's id");
  const isSeed = typeof seed === 'string' || Number.isSafeInteger(seed);
  need(isSeed, 'seed', seed, 'an integer or a string');
  need(isRecord(options), 'options', options, 'an object');
  checkActions(actions);
  if (typeof ticks === 'number') within(allowed, 'maxTicks', 'number of ticks', ticks);
  need(isCount(ticks), 'ticks', ticks, 'a whole number');
  need(Array.isArray(inputs), 'inputs', inputs, 'a list with one list a player');
  for (const player of inputs.keys()) checkChanges(replay, player);
  const { piloted } = data;
  if (piloted === undefined) return replay;
  need(Array.isArray(piloted), 'piloted', piloted, 'a list with true or false for each player');
  return { ...replay, piloted: inputs.map((_, player) => !!(piloted as unknown[])[player]) };
}
