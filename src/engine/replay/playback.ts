import { Draft } from '../core/draft.js';
import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { anyOf, refuse } from '../core/refuse.js';
import { firstCursor, readInput, type Cursor } from './changes.js';
import type { ReplayData } from './record.js';
import type { Work } from './work.js';

/** A point in a replay, from which play can go on any number of times. */
export interface Mark<K extends Kinds> {
  readonly frame: Frame<K>;
  readonly cursors: readonly Readonly<Cursor>[];
  /** The game's own time since its start. */
  readonly elapsedMs: number;
}

/** The mark at a game's first frame. Refuses a replay whose actions or players do not fit it. */
export function firstMark<K extends Kinds>(replay: ReplayData, frame: Frame<K>): Mark<K> {
  const known = Object.keys(frame.game.actions);
  for (const action of replay.actions) {
    if (!known.includes(action)) refuse('An action of the replay', action, anyOf(known));
  }
  const { scores } = frame.status;
  if (replay.inputs.length !== scores.length) {
    refuse("The replay's number of players", replay.inputs.length, `${scores.length}`);
  }
  return { frame, cursors: scores.map(firstCursor), elapsedMs: 0 };
}

/** Plays from a mark to a later tick, in one draft: no frame is made for the ticks between. */
export function* playTo<K extends Kinds>(
  replay: ReplayData,
  from: Mark<K>,
  tick: number,
): Work<Mark<K>> {
  if (tick === from.frame.tick) return from;
  const { actions, inputs } = replay;
  const draft = Draft.from(from.frame);
  const cursors = from.cursors.map((cursor) => ({ ...cursor }));
  const next = (cursor: Cursor, player: number) =>
    readInput(cursor, inputs[player]!, actions, draft.tick + 1);
  let { elapsedMs } = from;
  for (let { status } = from.frame; draft.tick < tick; status = draft.status()) {
    if (status.outcome) {
      throw new Error(
        `The replay goes on after the end: the game is over at tick ${draft.tick}, but the replay has ${replay.ticks} ticks.`,
      );
    }
    elapsedMs += status.tickMs;
    draft.play(cursors.map(next), cursors.length);
    yield;
  }
  return { frame: draft.seal(), cursors, elapsedMs };
}
