import type { ClientPoint } from '../boards/viewport.js';
import { distance, type Finger, type Gesture } from './fingers.js';
import { movesHost } from './places.js';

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
