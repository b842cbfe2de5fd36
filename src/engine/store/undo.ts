// What is taken back is cut from the recording, so the replay is that of a game in which it never
// happened. A game without `undo` has no checkpoints, and so no move is found in it.
import { advance } from '../core/advance.js';
import type { Frame } from '../core/frame.js';
import type { Kinds } from '../core/game.js';
import { sameValue } from '../core/sameValue.js';
import { nextChange, readInput, type Cursor } from '../replay/changes.js';
import type { Recording } from '../replay/record.js';

/** The tick of a player's last press or tap; 0 if there was none. */
function lastMoveOf<K extends Kinds>(
  { tracks, checkpoints }: Recording<K>,
  player: number,
): number {
  const { changes } = tracks[player]!;
  let end = changes.length;
  // Changes can only be read forwards, so the search goes back a checkpoint at a time.
  for (let i = checkpoints.length - 1; i >= 0; i--) {
    const { frame, cursors } = checkpoints[i]!;
    const actions = Object.keys(frame.game.actions);
    const cursor = { ...cursors[player]! };
    let move = 0;
    while (cursor.at < end) {
      const { pressed, tap } = readInput(cursor, changes, actions, nextChange(cursor, changes));
      if (pressed.length || tap) move = cursor.tick;
    }
    if (move) return move;
    end = cursors[player]!.at;
  }
  return 0;
}

/**
 * The tick of the last move that can be taken back; 0 if there is none. A pilot would only play its
 * move again, so its moves count only in a game without people.
 */
export function lastMove<K extends Kinds>(
  recording: Recording<K>,
  piloted: readonly boolean[],
): number {
  const players = [...recording.tracks.keys()];
  const people = players.filter((player) => !piloted[player]);
  return Math.max(
    ...(people.length ? people : players).map((player) => lastMoveOf(recording, player)),
  );
}

/** Ends a recording at a tick, and returns that tick's frame. */
function cutTo<K extends Kinds>({ tracks, checkpoints }: Recording<K>, tick: number): Frame<K> {
  while (checkpoints.at(-1)!.frame.tick > tick) checkpoints.pop();
  const checkpoint = checkpoints.at(-1)!;
  let { frame } = checkpoint;
  const actions = Object.keys(frame.game.actions);
  const cursors = checkpoint.cursors.map((cursor) => ({ ...cursor }));
  const read = (cursor: Cursor, player: number) =>
    readInput(cursor, tracks[player]!.changes, actions, frame.tick + 1);
  while (frame.tick < tick) frame = advance(frame, ...cursors.map(read));
  for (const [player, cursor] of cursors.entries()) {
    const track = tracks[player]!;
    track.changes.length = cursor.at;
    track.tick = cursor.tick;
    track.last = cursor.steady;
  }
  return frame;
}

function isSamePosition<K extends Kinds>(a: Frame<K>, b: Frame<K>): boolean {
  let isSame = sameValue(a.state, b.state);
  a.grid.forEachChange(b.grid, () => (isSame = false));
  return isSame;
}

/** Takes back the last move that changed anything, and returns the frame before it, without its events. */
export function takeBack<K extends Kinds>(
  recording: Recording<K>,
  current: Frame<K>,
  piloted: readonly boolean[],
): Frame<K> | undefined {
  let frame: Frame<K> | undefined;
  for (let move = lastMove(recording, piloted); move; move = lastMove(recording, piloted)) {
    frame = cutTo(recording, move - 1);
    if (!isSamePosition(frame, current)) break;
  }
  return frame && { ...frame, events: [] };
}
