import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import { buttonsOf } from '../../session/keys.js';
import type { Stop } from '../../session/lifetime.js';
import { boardOf } from '../attachBoard.js';
import type { ClientPoint, Viewport } from '../boards/viewport.js';
import type { Controls } from './controls.js';
import type { Finger, Gesture } from './fingers.js';
import { isOnBoard } from './gestures.js';

/** A piece that a finger drags stays this many CSS pixels above it, to be seen. */
const CLEARANCE = 56;

/** The finger that drags or draws for each player. Another is ignored until this one lifts. */
export type Draggers = Map<number, Finger>;

/** `CLEARANCE` in hundredths of a cell. */
function clearanceOn({ toPosition }: Viewport): number {
  const from = toPosition({ clientX: 0, clientY: 0 });
  const to = toPosition({ clientX: 0, clientY: CLEARANCE });
  return Math.hypot(to.x - from.x, to.y - from.y);
}

/**
 * Sets a player's target, and holds the first button. The target follows a finger that lands on the
 * board. One that lands beside it, or takes over from another, carries the piece from where it is.
 */
export function drag(
  { session, holds }: Controls,
  finger: Finger,
  player: number,
  draggers: Draggers,
): Gesture {
  const { game, store } = session;
  const { columns, rows } = store.getState().frame.grid;
  const button = buttonsOf(game).find((action) => action in game.actions);
  /** How far the rules keep the piece above the target, which may therefore lie below the board. */
  let lift = 0;
  /** How far the target is above a finger that it follows. */
  let raise = 0;
  let carried: { target: Point; from: ClientPoint } | undefined;
  let release: Stop | undefined;

  const inReach = (x: number, y: number): Point => ({
    x: clamp(x, 0, columns * CELL - 1),
    y: clamp(y, 0, rows * CELL - 1 + lift),
  });

  function targetAt(to: ClientPoint, { toPosition }: Viewport): Point {
    const end = toPosition(to);
    if (!carried) return inReach(end.x, end.y - raise);
    const start = toPosition(carried.from);
    const { x, y } = carried.target;
    carried = { target: inReach(x + end.x - start.x, y + end.y - start.y), from: to };
    return carried.target;
  }

  function grab(at: ClientPoint, viewport: Viewport) {
    draggers.set(player, finger);
    const piece = session.settings().art.pieceOf?.(store.getState().frame, player);
    if (!piece) return;
    lift = piece.lift ?? 0;
    if (finger.isTouch) raise = Math.max(clearanceOn(viewport) - lift, 0);
    if (at === finger.landing && isOnBoard(session, at)) return;
    carried = { target: { x: piece.x, y: piece.y + lift }, from: at };
  }

  function move(to: ClientPoint) {
    const viewport = boardOf(session)?.viewport;
    const dragger = draggers.get(player);
    if (!viewport || (dragger && dragger !== finger)) return;
    if (!dragger && !session.humans().includes(player)) return;
    if (!dragger) grab(to, viewport);
    const { x, y } = targetAt(to, viewport);
    holds.aim({ x: Math.floor(x), y: Math.floor(y) }, player);
    if (dragger) return;
    if (button) release = holds.hold(button, player);
    else session.act(undefined, player);
  }

  move(finger.landing);
  return {
    move,
    end(isLifted) {
      if (draggers.get(player) !== finger) return;
      draggers.delete(player);
      release?.();
      if (isLifted) holds.finishAim(player);
      else holds.stopAiming(player);
    },
  };
}
