import { advance } from '../core/advance.js';
import type { Frame } from '../core/frame.js';
import type { Kinds, StartOptions } from '../core/game.js';
import { sameValue } from '../core/sameValue.js';
import { start } from '../core/start.js';
import { firstCursor, nextChange, readInput, type Cursor } from '../replay/changes.js';
import type { Track } from '../replay/record.js';

/** A frame is kept once in this many ticks. Those between are played again from the tracks. */
const SPACING = 64;

/** A frame, and how far each player's track had got by then. */
interface Checkpoint<K extends Kinds> {
  readonly frame: Frame<K>;
  readonly cursors: readonly Cursor[];
}

/** What lets a store take moves back. */
export type History<K extends Kinds> = ReturnType<typeof createHistory<K>>;

/** The first frame of the game that a frame belongs to. Its options hold all that a preset gave. */
function firstFrame<K extends Kinds>({ game, options, seed }: Frame<K>): Frame<K> {
  const given = { ...options, seed } as StartOptions<K>;
  return { ...start({ ...game, presets: undefined }, given), game };
}

function isSamePosition<K extends Kinds>(a: Frame<K>, b: Frame<K>): boolean {
  let isSame = sameValue(a.state, b.state);
  a.grid.forEachChange(b.grid, () => (isSame = false));
  return isSame;
}

/**
 * Rewinds a game that goes on from `opened` and is recorded on `tracks`. What is taken back is cut
 * from the tracks, so the replay is that of a game in which it never happened.
 */
export function createHistory<K extends Kinds>(opened: Frame<K>, tracks: Track[]) {
  const actions = Object.keys(opened.game.actions);
  const checkpoints: Checkpoint<K>[] = [
    { frame: opened.tick ? firstFrame(opened) : opened, cursors: tracks.map(firstCursor) },
  ];

  /** The tick of a player's last press or tap; 0 if there was none. */
  function lastMoveOf(player: number): number {
    const { changes } = tracks[player]!;
    let move = 0;
    for (let i = checkpoints.length - 1; i >= 0 && !move; i--) {
      const cursor = { ...checkpoints[i]!.cursors[player]! };
      const end = checkpoints[i + 1]?.cursors[player]!.at ?? changes.length;
      while (cursor.at < end) {
        const { pressed, tap } = readInput(cursor, changes, actions, nextChange(cursor, changes));
        if (pressed.length || tap) move = cursor.tick;
      }
    }
    return move;
  }

  /** A pilot would only play its move again, so its moves count only in a game without people. */
  function lastMove(piloted: readonly boolean[]): number {
    const players = [...tracks.keys()];
    const people = players.filter((player) => !piloted[player]);
    return Math.max(...(people.length ? people : players).map(lastMoveOf));
  }

  function cutTo(tick: number): Frame<K> {
    while (checkpoints.at(-1)!.frame.tick > tick) checkpoints.pop();
    let { frame } = checkpoints.at(-1)!;
    const cursors = checkpoints.at(-1)!.cursors.map((cursor) => ({ ...cursor }));
    const read = (cursor: Cursor, player: number) =>
      readInput(cursor, tracks[player]!.changes, actions, frame.tick + 1);
    while (frame.tick < tick) {
      frame = advance(frame, ...cursors.map(read));
      // A resumed game comes without checkpoints, and gains them on its first way through.
      if (frame.tick % SPACING === 0)
        checkpoints.push({ frame, cursors: cursors.map((cursor) => ({ ...cursor })) });
    }
    cursors.forEach(({ at, tick, steady }, player) => {
      const track = tracks[player]!;
      track.changes.length = at;
      track.tick = tick;
      track.last = steady;
    });
    return frame;
  }

  return {
    /** Call it with each new frame, once its inputs are on the tracks. */
    note(frame: Frame<K>) {
      if (frame.tick % SPACING) return;
      const cursors = tracks.map(({ changes, tick, last }) => ({
        at: changes.length,
        tick,
        steady: last,
      }));
      checkpoints.push({ frame, cursors });
    },
    hasMove: (piloted: readonly boolean[]) => lastMove(piloted) > 0,
    /** The frame before the last move that changed anything, without its events. */
    rewind(current: Frame<K>, piloted: readonly boolean[]): Frame<K> | undefined {
      let frame: Frame<K> | undefined;
      for (let move = lastMove(piloted); move; move = lastMove(piloted)) {
        frame = cutTo(move - 1);
        if (!isSamePosition(frame, current)) break;
      }
      return frame && { ...frame, events: [] };
    },
  };
}
