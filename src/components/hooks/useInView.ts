'use client';
import { useEffect } from 'react';
import { listen, stopAll, windowOf } from '../../browser/listen.js';
import type { Session } from '../session/session.js';

const shownBefore = /* @__PURE__ */ new WeakSet<Session>();

/**
 * Notes whether the game is `away` from the screen. A person's game also pauses when it is scrolled
 * away, its tab is hidden, or focus that it held leaves; a game of pilots only waits.
 */
export function useInView(root: HTMLElement, session: Session): void {
  useEffect(() => {
    const host = windowOf(root);
    const pause = () => session.humans().length && session.verbs.pause();
    // A game that has not begun to move has nothing to lose, and starts when it is seen.
    const pauseIfBegun = () => session.store.getState().frame.tick && pause();
    const observer =
      host.IntersectionObserver &&
      new host.IntersectionObserver((entries) => {
        const { isIntersecting } = entries.at(-1)!;
        session.overlay.setState({ away: !isIntersecting });
        if (!isIntersecting) pauseIfBegun();
      });
    observer?.observe(root);
    // Effects start again when <Activity> or Suspense shows a game that it had hidden.
    if (shownBefore.has(session)) pauseIfBegun();
    shownBefore.add(session);
    return stopAll(
      () => observer?.disconnect(),
      listen(host.document, { visibilitychange: () => host.document.hidden && pause() }),
      listen(host, { blur: () => session.settings().controls?.scope === 'page' && pause() }),
      listen(root, {
        focusout: ({ relatedTarget }) => root.contains(relatedTarget as Node) || pause(),
      }),
    );
  }, [root, session]);
}
