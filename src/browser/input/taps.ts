import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import { sameValue } from '../../engine/core/sameValue.js';
import type { GameSession } from '../../session/gameSession.js';
import { hasDirections } from '../../session/keys.js';
import { after } from '../../session/lifetime.js';
import { boardOf } from '../attachBoard.js';
import type { ClientPoint } from '../boards/viewport.js';
import { nearestCell, tapCell } from './cursor.js';
import type { Controls } from './controls.js';
import type { Draggers } from './drag.js';
import type { Finger, Gesture } from './fingers.js';
import { isOnBoard, swipe } from './gestures.js';

const LONG_PRESS_MS = 450;

/** Whether a button of the mouse asks for the second kind of tap. On a Mac, Ctrl makes the left one do so. */
export const isRightClick = ({ button, ctrlKey }: PointerEvent) => button === 2 || ctrlKey;

/** The cell under a place in the window, or the nearest. */
function cellAt(session: GameSession, point: ClientPoint): Point {
  const { x, y } = boardOf(session)?.viewport.toPosition(point) ?? { x: 0, y: 0 };
  return nearestCell(session, Math.floor(x / CELL), Math.floor(y / CELL));
}

/** Taps each cell that a finger enters. Its line ends at the board's edge, and a new one begins where it returns. */
function draw(session: GameSession, finger: Finger, player: number, draggers: Draggers): Gesture {
  if (draggers.has(player)) return {};
  let last: Point | undefined;

  function move(to: ClientPoint) {
    const cell = cellAt(session, to);
    const isOn = isOnBoard(session, to);
    if (last && !sameValue(cell, last)) tapCell(session, { ...cell, kind: 'drag' }, player);
    if (!last && isOn) tapCell(session, cell, player);
    last = isOn ? cell : undefined;
  }

  draggers.set(player, finger);
  move(finger.landing);
  return { move, end: () => draggers.delete(player) };
}

/** A finger that lands beside a board to draw on: a stroke if it comes onto the board, and else a swipe. */
export function strokeOrSwipe(
  controls: Controls,
  finger: Finger,
  player: number,
  draggers: Draggers,
): Gesture {
  const { session } = controls;
  let stroke: Gesture | undefined;
  let last: ClientPoint = finger.landing;
  return {
    move(to) {
      last = to;
      if (isOnBoard(session, to)) stroke ??= draw(session, finger, player, draggers);
      stroke?.move?.(to);
    },
    end(isLifted) {
      if (stroke) stroke.end?.(isLifted);
      else if (isLifted) swipe(controls, finger, player).move?.(last);
    },
  };
}

/** Taps the cell on which a finger has landed, at the moment that the game asks for. */
export function tap(
  session: GameSession,
  finger: Finger,
  player: number,
  draggers: Draggers,
): Gesture {
  const { game } = session;
  const cell = cellAt(session, finger.landing);
  let isSpent = false;
  let hasLeftCell = false;

  function send(kind?: 'second') {
    isSpent = true;
    tapCell(session, kind ? { ...cell, kind } : cell, player);
  }

  // A thumb may slip on a large cell. That is still a tap, unless it could be a swipe.
  const hasStrayed = () => finger.hasSwiped && (hasLeftCell || hasDirections(game));

  session.setCursor(undefined);
  if (game.secondTap && isRightClick(finger.landing)) {
    send('second');
    return {};
  }
  if (game.tapOn === 'land') send();
  const drawing = game.tapOn === 'drag' ? draw(session, finger, player, draggers) : undefined;
  const stopWaiting =
    game.secondTap && finger.isTouch
      ? after(LONG_PRESS_MS, () => finger.hasSwiped || send('second'))
      : undefined;

  return {
    move(to) {
      drawing?.move?.(to);
      hasLeftCell = !isOnBoard(session, to) || !sameValue(cellAt(session, to), cell);
    },
    end(isLifted) {
      stopWaiting?.();
      if (drawing) drawing.end?.(isLifted);
      else if (isLifted && !isSpent && !hasStrayed()) send();
    },
  };
}
