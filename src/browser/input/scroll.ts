import type { ClientPoint } from '../boards/viewport.js';
import { windowOf } from '../listen.js';
import { distance, type Finger, type Gesture } from './fingers.js';
import { movesHost } from './targets.js';

/** After so many CSS pixels a finger's direction is known, and no browser has begun to scroll yet. */
const SLOP = 7;

/** Whether a finger could scroll the page, or move a carousel or a drawer, in any direction. */
export const mayMoveHost = ({ target, isTouch }: Finger) =>
  movesHost(target, 'x', isTouch) || movesHost(target, 'y', isTouch);

/**
 * Watches a finger set off, and says once whether that is a scroll: a move that is the page's to
 * answer. If it is not, the page is held still from then on.
 */
export function watchSettingOff(finger: Finger, decide: (isScroll: boolean) => void): Gesture {
  const { landing, target, isTouch } = finger;
  let isDecided = false;

  function isScroll({ clientX, clientY }: ClientPoint) {
    const isAcross = Math.abs(clientX - landing.clientX) > Math.abs(clientY - landing.clientY);
    return movesHost(target, isAcross ? 'x' : 'y', isTouch);
  }

  return {
    move(to) {
      if (isDecided || distance(landing, to) < SLOP) return;
      isDecided = true;
      const scrolls = isScroll(to);
      if (!scrolls) finger.holdPage();
      decide(scrolls);
    },
  };
}

/**
 * Gives a gesture the finger's way from `at` on as the screen has it. A frame that its page scrolls
 * into view slides under the finger, which within the frame would look like a swipe.
 */
export function steadied({ landing, target }: Finger, at: ClientPoint, gesture: Gesture): Gesture {
  const host = windowOf(target);
  if (host === host.top || !landing.isTrusted) return gesture;
  const onScreen = (point: ClientPoint): ClientPoint => {
    const { screenX, screenY } = point as PointerEvent;
    return { clientX: screenX, clientY: screenY };
  };
  const from = onScreen(at);
  const scale = distance(landing, at) / distance(onScreen(landing), from);
  if (!Number.isFinite(scale)) return gesture;
  return {
    ...gesture,
    move(to) {
      const { clientX, clientY } = onScreen(to);
      gesture.move?.({
        clientX: at.clientX + scale * (clientX - from.clientX),
        clientY: at.clientY + scale * (clientY - from.clientY),
      });
    },
  };
}
