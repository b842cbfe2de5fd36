import type { Direction } from '../../engine/core/directions.js';
import type { GameSession } from '../../session/gameSession.js';
import { tappedButton } from '../../session/keys.js';
import { isStepped } from '../../session/screen.js';
import { boardOf } from '../attachBoard.js';
import type { ClientPoint } from '../boards/viewport.js';
import type { Controls } from './controls.js';
import { distance, SWIPE, type Finger, type Gesture } from './fingers.js';

/** Several gestures of one finger as one. */
export function together(...gestures: (Gesture | undefined)[]): Gesture {
  return {
    move: (to) => gestures.forEach((gesture) => gesture?.move?.(to)),
    end: (isLifted) => gestures.forEach((gesture) => gesture?.end?.(isLifted)),
  };
}

/** A gesture that begins only once its finger has swiped, and then catches up. */
export function onceSwiped(
  finger: Finger,
  begin: (at: ClientPoint) => Gesture | undefined,
): Gesture {
  let gesture: Gesture | undefined;
  return {
    move(to) {
      if (finger.hasSwiped) gesture ??= begin(to) ?? {};
      gesture?.move?.(to);
    },
    end: (isLifted) => gesture?.end?.(isLifted),
  };
}

/** Whether a place in the window lies on what is seen of the board. */
export function isOnBoard(session: GameSession, point: ClientPoint): boolean {
  const shares = boardOf(session)?.viewport.toShares(point);
  return !!shares && [shares.x, shares.y].every((share) => share >= 0 && share < 1);
}

/** The direction from one place to another as the board lies, however the page has turned it. */
function directionOf(session: GameSession, from: ClientPoint, to: ClientPoint): Direction {
  const along = (point: ClientPoint) =>
    boardOf(session)?.viewport.toPixels(point) ?? { x: point.clientX, y: point.clientY };
  const [start, end] = [along(from), along(to)];
  const [dx, dy] = [end.x - start.x, end.y - start.y];
  if (Math.abs(dx) > Math.abs(dy)) return dx > 0 ? 'right' : 'left';
  return dy > 0 ? 'down' : 'up';
}

/**
 * Presses directions. A queued one is pressed at each bend, and a held one for each `SWIPE` of the
 * way, however few events tell of it. Where one input is one move, so is the whole swipe.
 */
export function swipe({ session, holds }: Controls, finger: Finger, player: number): Gesture {
  const { game, screen } = session;
  const isOneMove = game.turns || isStepped(screen.getState());
  let from: ClientPoint = finger.landing;
  let last: Direction | undefined;
  return {
    move(to) {
      const length = distance(from, to);
      const steps = Math.floor(length / SWIPE);
      if (!steps || (isOneMove && last)) return;
      const direction = directionOf(session, from, to);
      const share = (steps * SWIPE) / length;
      from = {
        clientX: from.clientX + share * (to.clientX - from.clientX),
        clientY: from.clientY + share * (to.clientY - from.clientY),
      };
      const delivery = game.actions[direction];
      const isBend = !!delivery && direction !== last;
      const presses = delivery === 'held' && !isOneMove ? steps : Number(isBend);
      last = direction;
      for (let count = 0; count < presses; count++) holds.pulse(direction, player);
    },
  };
}

/** Presses a game's first button: from landing to lifting, or after a tap. In step mode a tap is a step. */
export function pressButton({ session, holds }: Controls, finger: Finger, player: number): Gesture {
  const { game } = session;
  const button = tappedButton(game);
  if (button && (game.tapOn ?? 'lift') !== 'lift') return { end: holds.hold(button, player) };
  return {
    end(isLifted) {
      if (!isLifted || finger.hasSwiped) return;
      if (button) holds.pulse(button, player);
      else session.act(undefined, player);
    },
  };
}
