import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { firstCursor, readInput } from './changes.js';
import type { ReplayLimits } from './limits.js';
import { openReplay, playThrough } from './open.js';
import type { ReplaySource } from './parse.js';
import { emptyTrack, record, type ReplayData, type Track } from './record.js';

/** The part of a game's store that resuming needs. */
interface Loadable<K extends Kinds> {
  getState(): { readonly frame: Frame<K> };
  load(frame: Frame<K>, tracks: Track[]): void;
}

/** Records a player's inputs again, because the game's actions may since have changed their bits. */
function rerecord(replay: ReplayData, changes: number[], actions: string[]): Track {
  const track = emptyTrack();
  for (const cursor = firstCursor(); cursor.at < changes.length;) {
    const tick = cursor.tick + changes[cursor.at]!;
    record(track, actions, tick, readInput(cursor, changes, replay.actions, tick));
  }
  return track;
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
  const opened = openReplay(saved, game, limits);
  const { replay } = opened;
  let { frame } = opened.first;
  for (const mark of playThrough(opened)) frame = mark.frame;
  const actions = Object.keys(game.actions);
  store.load(
    frame,
    replay.inputs.map((changes) => rerecord(replay, changes, actions)),
  );
}
