/**
 * The rule for saved games, from which all else in this folder follows:
 *
 *   A saved game is replaced or removed only by a game that has come from it.
 *
 * Any other game is put beside it, and offered to the visitor. So neither a tab that is out of date
 * nor one that has yet to read can do harm, and nobody compares clocks, seeds or scores. A game is
 * saved only in the place where it began (see `keeper.ts`).
 */
import { stateFromSeed } from '../../engine/core/random.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { firstCursor, nextChange, readInput } from '../../engine/replay/changes.js';
import type { ReplayData } from '../../engine/replay/record.js';
import { checkVersion } from '../../engine/replay/version.js';

/** The most games on a shelf. The last in line makes room. */
const MAX_GAMES = 10;

/** An unfinished game in storage. */
export interface SavedGame {
  replay: ReplayData;
  /** Whether a pilot has played any tick, for each player. */
  piloted?: readonly boolean[];
  /** The print of the `resume` prop that it was played after. */
  after?: string;
  /** The visitor has turned to another game, so this one comes back only when asked for. */
  aside?: boolean;
}

/** The saved games of one place as they are stored: the first in line, with the others beside it. */
export type Shelf = SavedGame & { others?: SavedGame[] };

const prints = /* @__PURE__ */ new WeakMap<ReplayData, string>();

/** Tells one state of a game from any other, as a fingerprint does. */
export function printOf(replay: ReplayData): string {
  const { seed, ticks, inputs } = replay;
  const hash = () => stateFromSeed(JSON.stringify([`${seed}`, inputs])) >>> 0;
  const print = prints.get(replay) ?? `${ticks}.${hash()}`;
  prints.set(replay, print);
  return print;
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

/** The games of a shelf, in the order in which they come back. */
export function gamesOn(shelf: Shelf | undefined): SavedGame[] {
  if (!shelf) return [];
  const { others = [], ...first } = shelf;
  return [first, ...others];
}

function isSoundGame(saved: Partial<SavedGame> | null): boolean {
  const { version = 0, ticks, actions, inputs }: Partial<ReplayData> = saved?.replay ?? {};
  if (!Number.isInteger(version) || version < 1) return false;
  checkVersion(version);
  const hasInputs = Array.isArray(inputs) && inputs.every(Array.isArray);
  return Number.isInteger(ticks) && Array.isArray(actions) && hasInputs;
}

/** Whether stored fields have the shape of a shelf. Only playing a game shows that it is whole. */
export const isShelf = ({ others = [], ...first }: Record<string, unknown>): boolean =>
  isSoundGame(first) && Array.isArray(others) && others.every(isSoundGame);

/** What a tab has to say of one game. */
export interface Entry {
  /** The game as it now stands. */
  game: SavedGame;
  /** It has ended or been given up, and is not to be kept. */
  isGone: boolean;
  /** The prints of its earlier states: the one that the tab read, and those that it wrote. */
  past: ReadonlySet<string>;
}

/** Applies the rule. Of the games that may come back, the one that has got furthest stands first. */
export function shelve(
  shelf: Shelf | undefined,
  { game, isGone, past }: Entry,
  comesBack: (game: SavedGame) => boolean,
): Shelf | undefined {
  const all = gamesOn(shelf);
  // A print also covers what `continues` cannot see: moves taken back, and actions added since.
  const games = all.filter(
    ({ replay }) => !past.has(printOf(replay)) && !continues(game.replay, replay),
  );
  const isHeld = games.some((other) => comesBack(other) && continues(other.replay, game.replay));
  if (!isGone && !isHeld) {
    games.splice(MAX_GAMES - 1);
    const standsBefore = (other: SavedGame) =>
      comesBack(other) && (game.aside || other.replay.ticks > game.replay.ticks);
    const at = games.findIndex((other) => !standsBefore(other));
    games.splice(at < 0 ? games.length : at, 0, game);
  } else if (games.length === all.length) return shelf;
  const [first, ...others] = games;
  return first && { ...first, others: others.length ? others : undefined };
}
