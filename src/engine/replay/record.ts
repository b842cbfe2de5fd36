import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { IDLE, type FullInput } from '../core/input.js';
import type { Seed } from '../core/random.js';
import { tapUnit, TAP_KINDS, type Cursor } from './changes.js';
import { versionFor } from './version.js';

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
   * what is held, and the target, last until the next change. The two bits above those give the
   * kind of a tap, if there is one, and then its cell comes last.
   */
  inputs: number[][];
  /** Whether a pilot played any tick, for each player. Left out of a game of people alone. */
  piloted?: boolean[];
}

/** One player's changes of input so far. */
export interface Track {
  changes: number[];
  /** The tick of the last change, and what carries on from it. */
  tick: number;
  last: FullInput;
  /** Whether it has ever held a tap, which the first format cannot. */
  tapped?: boolean;
  /** Whether a pilot has played any tick of it. */
  piloted?: boolean;
}

/** A frame, and how far each player's track had got by then. */
interface Checkpoint<K extends Kinds> {
  readonly frame: Frame<K>;
  readonly cursors: readonly Readonly<Cursor>[];
}

/** All that led to a frame: one track a player and, in a game with `undo`, frames to go back to. */
export interface Recording<K extends Kinds = Kinds> {
  readonly tracks: Track[];
  readonly checkpoints: Checkpoint<K>[];
}

/** Ticks between two checkpoints. Undo plays those again from the tracks. */
const CHECKPOINT_SPACING = 64;

/** Keeps a frame whose inputs are on the tracks, if the game has `undo` and one is due. */
export function offerCheckpoint<K extends Kinds>(
  { tracks, checkpoints }: Recording<K>,
  frame: Frame<K>,
) {
  if (!frame.game.undo) return;
  const previous = checkpoints.at(-1);
  if (previous && frame.tick < previous.frame.tick + CHECKPOINT_SPACING) return;
  const cursors = tracks.map(({ changes, tick, last }) => ({
    at: changes.length,
    tick,
    steady: last,
  }));
  checkpoints.push({ frame, cursors });
}

/** The recording of a game that begins with this frame. */
export function startRecording<K extends Kinds>(first: Frame<K>): Recording<K> {
  const tracks = first.status.scores.map(() => ({ changes: [], tick: 0, last: IDLE }));
  const recording = { tracks, checkpoints: [] };
  offerCheckpoint(recording, first);
  return recording;
}

const carriesOn = ({ pressed, tap, held, target }: FullInput, last: FullInput) =>
  !pressed.length &&
  !tap &&
  target?.x === last.target?.x &&
  target?.y === last.target?.y &&
  held.length === last.held.length &&
  held.every((action, i) => action === last.held[i]);

/** Adds a tick's input to a track, unless it only carries on from the tick before. */
export function record(track: Track, actions: string[], tick: number, input: FullInput): void {
  if (carriesOn(input, track.last)) return;
  const { pressed, held, target, tap } = input;
  const bits = (list: readonly string[]) =>
    list.reduce((sum, a) => sum | (2 << actions.indexOf(a)), 0);
  const code = (bits(held) << actions.length) | bits(pressed) | (target ? 1 : 0);
  const tapCode = tap ? (TAP_KINDS.indexOf(tap.kind) + 1) * tapUnit(actions) : 0;
  track.changes.push(tick - track.tick, code + tapCode);
  if (target) track.changes.push(target.x, target.y);
  if (tap) track.changes.push(tap.x, tap.y);
  track.tapped ||= !!tap;
  track.tick = tick;
  // A pilot may reuse its objects.
  track.last = { ...IDLE, held: [...held], target: target && { ...target } };
}

/** Which players a pilot has played for; `undefined` if none. */
export const pilotedOn = (tracks: Track[]): boolean[] | undefined =>
  tracks.some(({ piloted }) => piloted) ? tracks.map(({ piloted }) => !!piloted) : undefined;

/** The replay that leads to a frame. */
export const toReplay = <K extends Kinds>(frame: Frame<K>, tracks: Track[]): ReplayData => ({
  version: versionFor(tracks.some(({ tapped }) => tapped)),
  game: frame.game.id,
  seed: frame.seed,
  options: JSON.parse(JSON.stringify(frame.options)),
  actions: Object.keys(frame.game.actions),
  ticks: frame.tick,
  inputs: tracks.map(({ changes }) => [...changes]),
  ...(pilotedOn(tracks) && { piloted: pilotedOn(tracks) }),
});
