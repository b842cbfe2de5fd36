import type { GameSession } from '../session/gameSession.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import { listen, windowOf } from './listen.js';

/** Gives a game the keyboard, and leaves the page where it is. */
export const focusGame = (root: HTMLElement | null) => root?.focus({ preventScroll: true });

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
      focusout: ({ relatedTarget }) => root.contains(relatedTarget as Node) || interrupt(),
    }),
    listen(host, { blur: () => session.settings().controls.scope === 'page' && interrupt() }),
    listen(host.document, { visibilitychange: () => host.document.hidden && interrupt() }),
  );
}
