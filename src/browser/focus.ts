import type { GameSession } from '../session/gameSession.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import { listen, windowOf } from './listen.js';
import { isWithin } from './tree.js';

/** Gives a game the keyboard, and leaves the page where it is. */
export const focusGame = (root: HTMLElement | null) => root?.focus({ preventScroll: true });

/** The same for a finger or the mouse, which need no ring to show where focus is. */
export const focusByPointer = (root: HTMLElement) =>
  root.focus({ preventScroll: true, focusVisible: false });

/** Keeps focus in a game while its screens come and go, and pauses it when attention goes elsewhere. */
export function attachFocus(root: HTMLElement, session: GameSession): Stop {
  const { screen, interrupt } = session;
  const host = windowOf(root);
  return stopAll(
    // A screen's button goes away with its screen. Focus moves to the root first, so that it is not lost.
    screen.subscribe(({ phase }, before) => {
      if (phase !== before.phase && root.matches(':focus-within')) focusGame(root);
    }),
    listen(root, {
      focusout: ({ relatedTarget }) => isWithin(root, relatedTarget as Element) || interrupt(),
    }),
    listen(host, { blur: () => session.settings().controls.scope === 'page' && interrupt() }),
    listen(host.document, { visibilitychange: () => host.document.hidden && interrupt() }),
  );
}
