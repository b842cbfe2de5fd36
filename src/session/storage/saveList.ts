/**
 * The rule for saved games, from which all else in this folder follows:
 *
 *   A saved game is replaced or removed only by a game that has come from it.
 *
 * Any other game is put beside it, and offered to the visitor. So neither a tab that is out of date
 * nor one that has yet to read can do harm, and nobody compares clocks, seeds or scores. A game is
 * saved only in the location where it began (see `gameSession.ts`).
 */
import { stateFromSeed } from '../../engine/core/random.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { firstCursor, nextChange, readInput } from '../../engine/replay/changes.js';
import type { ReplayData } from '../../engine/replay/record.js';
import { checkVersion } from '../../engine/replay/version.js';

/** The most games in a list. Beyond that, the last one is dropped. */
const MAX_GAMES = 10;

/** An unfinished game in storage. */
export interface SavedGame {
  replay: ReplayData;
  /** Whether a pilot has played any tick, for each player. */
  piloted?: readonly boolean[];
  /** The fingerprint of the `resume` prop that it was played after. */
  after?: string;
  /** The visitor has turned to another game, so this one comes back only when asked for. */
  aside?: boolean;
}

/** The saved games of one location as they are stored: the first in line, with the others beside it. */
export type SaveList = SavedGame & { others?: SavedGame[] };

const fingerprints = /* @__PURE__ */ new WeakMap<ReplayData, string>();

/** Tells one state of a game from any other. */
export function fingerprintOf(replay: ReplayData): string {
  const { seed, ticks, inputs } = replay;
  const hash = () => stateFromSeed(JSON.stringify([`${seed}`, inputs])) >>> 0;
  const fingerprint = fingerprints.get(replay) ?? `${ticks}.${hash()}`;
  fingerprints.set(replay, fingerprint);
  return fingerprint;
}

/** Whether a replay goes through all of an earlier one. */
export function continues(later: ReplayData, earlier: ReplayData): boolean {
  const setUp = ({ seed, options, actions }: ReplayData) => [`${seed}`, options, actions];
  if (later.ticks < earlier.ticks || !sameValue(setUp(later), setUp(earlier))) return false;
  return earlier.inputs.every((changes, player) => {
    const all = later.inputs[player] ?? [];
    if (changes.some((number, i) => number !== all[i])) return false;
    const cursor = firstCursor();
    while (cursor.at < changes.length) {
      readInput(cursor, changes, earlier.actions, nextChange(cursor, changes));
    }
    return nextChange(cursor, all) > earlier.ticks;
  });
}

/** The games of a list, in the order in which they come back. */
export function gamesIn(list: SaveList | undefined): SavedGame[] {
  if (!list) return [];
  const { others = [], ...first } = list;
  return [first, ...others];
}

/** Whether stored fields have the shape of a saved game. */
export function isSavedGame(saved: Partial<SavedGame> | null): boolean {
  const { version = 0, ticks, actions, inputs }: Partial<ReplayData> = saved?.replay ?? {};
  if (!Number.isInteger(version) || version < 1) return false;
  checkVersion(version);
  const hasInputs = Array.isArray(inputs) && inputs.every(Array.isArray);
  return Number.isInteger(ticks) && Array.isArray(actions) && hasInputs;
}

/** Whether stored fields have the shape of a list. Only playing a game shows that it is whole. */
export const isSaveList = ({ others = [], ...first }: Record<string, unknown>): boolean =>
  isSavedGame(first) && Array.isArray(others) && others.every(isSavedGame);

/** One tab's change to the list. */
export interface SaveUpdate {
  /** The game as it now stands. */
  game: SavedGame;
  /** It has ended or been given up, and is not to be kept. */
  isDeleted: boolean;
  /** The fingerprints of its earlier states: the one that the tab read, and those that it wrote. */
  earlierStates: ReadonlySet<string>;
}

/** Applies the rule. Of the games that may come back, the one that has got furthest stands first. */
export function putInList(
  list: SaveList | undefined,
  { game, isDeleted, earlierStates }: SaveUpdate,
  restoresItself: (game: SavedGame) => boolean,
): SaveList | undefined {
  const all = gamesIn(list);
  // A fingerprint also covers what `continues` cannot see: moves taken back, and actions added since.
  const games = all.filter(
    ({ replay }) => !earlierStates.has(fingerprintOf(replay)) && !continues(game.replay, replay),
  );
  const isSuperseded = games.some(
    (other) => restoresItself(other) && continues(other.replay, game.replay),
  );
  if (!isDeleted && !isSuperseded) {
    games.splice(MAX_GAMES - 1);
    const standsBefore = (other: SavedGame) =>
      restoresItself(other) && (game.aside || other.replay.ticks > game.replay.ticks);
    const at = games.findIndex((other) => !standsBefore(other));
    games.splice(at < 0 ? games.length : at, 0, game);
  } else if (games.length === all.length) return list;
  const [first, ...others] = games;
  return first && { ...first, others: others.length ? others : undefined };
}
