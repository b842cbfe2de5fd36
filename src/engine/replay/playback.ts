import { checkInput } from '../core/checkInput.js';
import { Draft, nextFrame } from '../core/draft.js';
import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { isTrusted } from '../core/isolation.js';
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

/**
 * Plays from a mark to a later tick, frame by frame as live play does. Only a trusted game takes
 * the shorter way of one draft for all the ticks.
 */
export function* playTo<K extends Kinds>(
  replay: ReplayData,
  from: Mark<K>,
  tick: number,
): Work<Mark<K>> {
  if (tick === from.frame.tick) return from;
  const { actions, inputs } = replay;
  const cursors = from.cursors.map((cursor) => ({ ...cursor }));
  function inputAt(when: number, cursor: Cursor, player: number) {
    const input = readInput(cursor, inputs[player]!, actions, when);
    // On most ticks of most games nothing is pressed or held, and there is nothing to check.
    const isQuiet = input === cursor.steady && !input.held.length;
    return isQuiet ? input : checkInput(from.frame, input);
  }

  let { frame, elapsedMs } = from;
  const draft = isTrusted(frame.game) ? Draft.from(frame) : undefined;
  for (let now = frame.tick; now < tick; now++) {
    const { outcome, tickMs } = draft?.status() ?? frame.status;
    if (outcome) {
      throw new Error(
        `The replay goes on after the end: the game is over at tick ${now}, but the replay has ${replay.ticks} ticks.`,
      );
    }
    elapsedMs += tickMs;
    const next = cursors.map((cursor, player) => inputAt(now + 1, cursor, player));
    if (draft) draft.play(next);
    else frame = nextFrame(frame, next);
    yield;
  }
  return { frame: draft?.seal() ?? frame, cursors, elapsedMs };
}
