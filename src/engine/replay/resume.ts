import type { Frame } from '../core/frame.js';
import type { Game, Kinds } from '../core/game.js';
import { firstCursor, nextChange, readInput } from './changes.js';
import type { ReplayLimits } from './limits.js';
import { openInSteps, playThrough } from './open.js';
import type { ReplaySource } from './parse.js';
import type { Mark } from './playback.js';
import {
  offerCheckpoint,
  record,
  startRecording,
  type Recording,
  type ReplayData,
} from './record.js';
import { finish, type Work } from './work.js';

/** The part of a game's store that resuming needs. */
interface Loadable<K extends Kinds> {
  getState(): { readonly frame: Frame<K> };
  load(frame: Frame<K>, recording: Recording<K>): void;
}

/** A saved game at its last tick: what a store's `load` takes, and the replay that it came from. */
export interface Resumed<K extends Kinds = Kinds> {
  readonly frame: Frame<K>;
  readonly recording: Recording<K>;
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
  const actions = Object.keys(game.actions);
  const recording = startRecording(opened.first.frame);
  recording.tracks.forEach((track, player) => (track.piloted = replay.piloted?.[player]));
  const cursors = replay.inputs.map(firstCursor);

  // The inputs are recorded anew, because the game's actions may since have changed their bits.
  function recordUpTo({ frame }: Mark<K>) {
    for (const [player, changes] of replay.inputs.entries()) {
      const cursor = cursors[player]!;
      while (nextChange(cursor, changes) <= frame.tick) {
        const input = readInput(cursor, changes, replay.actions, nextChange(cursor, changes));
        record(recording.tracks[player]!, actions, cursor.tick, input);
      }
    }
    offerCheckpoint(recording, frame);
  }

  const { frame } = yield* playThrough(opened, recordUpTo);
  return { frame, recording, replay };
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
  const { frame, recording } = finish(resumeInSteps(saved, game, limits));
  store.load(frame, recording);
}
