import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { IDLE, type FullInput } from '../core/input.js';
import type { Seed } from '../core/random.js';
import { sameValue } from '../core/sameValue.js';

export const REPLAY_VERSION = 1;

/** A whole game as plain JSON data. An unfinished one is a saved game. */
export interface ReplayData {
  version: number;
  /** The game's id. */
  game: string;
  seed: Seed;
  /** Every option, so that later changes of defaults do not alter the game. */
  options: object;
  /** The actions, in the order of their bits. */
  actions: string[];
  /** How many ticks were played. */
  ticks: number;
  /**
   * For each player, a flat list of changes of input. A change is the number of ticks since the
   * last one, then a code, then x and y if the code's lowest bit says that there is a target. The
   * next bits, one an action, are `pressed`, and those above them `held`. Presses last one tick;
   * what is held, and the target, last until the next change.
   */
  inputs: number[][];
}

/** One player's changes of input so far. */
export interface Track {
  changes: number[];
  /** The tick and the input of the last change. */
  tick: number;
  last: FullInput;
}

export const emptyTrack = (): Track => ({ changes: [], tick: 0, last: IDLE });

/** Adds a tick's input to a track, unless it only carries on from the tick before. */
export function record(track: Track, actions: string[], tick: number, input: FullInput): void {
  const { pressed, held, target } = input;
  const { last } = track;
  if (!pressed.length && sameValue(held, last.held) && sameValue(target, last.target)) return;
  const bits = (list: readonly string[]) =>
    list.reduce((sum, a) => sum | (2 << actions.indexOf(a)), 0);
  track.changes.push(tick - track.tick, (bits(held) << actions.length) | bits(pressed) | +!!target);
  if (target) track.changes.push(target.x, target.y);
  track.tick = tick;
  // A pilot may reuse its objects.
  track.last = { pressed, held: [...held], target: target && { ...target } };
}

/** The replay that leads to a frame. */
export const toReplay = <K extends Kinds>(frame: Frame<K>, tracks: Track[]): ReplayData => ({
  version: REPLAY_VERSION,
  game: frame.game.id,
  seed: frame.seed,
  options: JSON.parse(JSON.stringify(frame.options)),
  actions: Object.keys(frame.game.actions),
  ticks: frame.tick,
  inputs: tracks.map(({ changes }) => [...changes]),
});
