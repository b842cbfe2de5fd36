import type { Frame } from '../core/frame.js';
import type { Game, Kinds } from '../core/game.js';
import { firstCursor, readInput } from './changes.js';
import type { ReplayLimits } from './limits.js';
import { openInSteps, playThrough } from './open.js';
import type { ReplaySource } from './parse.js';
import { emptyTrack, record, type ReplayData, type Track } from './record.js';
import { finish, type Work } from './work.js';

/** The part of a game's store that resuming needs. */
interface Loadable<K extends Kinds> {
  getState(): { readonly frame: Frame<K> };
  load(frame: Frame<K>, tracks: Track[]): void;
}

/** Records a player's inputs again, because the game's actions may since have changed their bits. */
function* rerecord(replay: ReplayData, changes: number[], actions: string[]): Work<Track> {
  const track = emptyTrack();
  for (const cursor = firstCursor(); cursor.at < changes.length;) {
    const tick = cursor.tick + changes[cursor.at]!;
    record(track, actions, tick, readInput(cursor, changes, replay.actions, tick));
    yield;
  }
  return track;
}

/** A saved game at its last tick: what a store's `load` takes, and the replay that it came from. */
export interface Resumed<K extends Kinds = Kinds> {
  readonly frame: Frame<K>;
  readonly tracks: Track[];
  readonly replay: ReplayData;
}

/**
 * Plays a saved game to its last tick, and touches no store. With `rules`, the options of a frame,
 * it refuses a game that was played by others. A step throws an error that names what is wrong.
 */
export function* resumeInSteps<K extends Kinds>(
  saved: unknown,
  game: Game<K>,
  limits: Partial<ReplayLimits> = {},
  rules?: K['options'],
): Work<Resumed<K>> {
  const opened = yield* openInSteps(saved, game, limits, rules);
  const { replay } = opened;
  const { frame } = yield* playThrough(opened);
  const actions = Object.keys(game.actions);
  const tracks = [];
  for (const changes of replay.inputs) tracks.push(yield* rerecord(replay, changes, actions));
  return { frame, tracks, replay };
}

/**
 * Puts a saved game into a store, paused at its last tick, with the seed and the options that it
 * was played with. A bad replay throws an error that names the cause, and leaves the store as it is.
 */
export function resumeReplay<K extends Kinds>(
  store: Loadable<K>,
  saved: ReplaySource,
  limits: Partial<ReplayLimits> = {},
): void {
  const { game } = store.getState().frame;
  const { frame, tracks } = finish(resumeInSteps(saved, game, limits));
  store.load(frame, tracks);
}
