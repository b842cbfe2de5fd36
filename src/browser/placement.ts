import type { GameSession } from '../session/gameSession.js';
import { stopAll, type Stop } from '../session/lifetime.js';
import type { ScreenState } from '../session/screen.js';
import { listen, windowOf } from './listen.js';

/** Whether a game has been started or resumed, even if it still waits for its seed. */
const isUnderWay = ({ phase, seed }: ScreenState) => phase === 'playing' || seed === 'waiting';

/** Scrolls no further than needed. A root may be taller than the window, so the board has the last word. */
function bringIntoView(root: HTMLElement) {
  for (const part of [root, root.querySelector('.ga-stage')]) {
    part?.scrollIntoView?.({ block: 'nearest', behavior: 'instant' });
  }
}

/** Sees that a person who plays has the whole game before them, however they hold their phone. */
export function attachPlacement(root: HTMLElement, session: GameSession): Stop {
  const { screen, settings } = session;
  const host = windowOf(root);

  /** A game that starts by itself must not move the page. */
  function hasAttention() {
    const { controls, autoStart } = settings();
    const isInUse = root.matches(':focus-within') || (controls.scope === 'page' && !autoStart);
    return isInUse && session.humans().length > 0;
  }

  function follow(now: ScreenState, before: ScreenState) {
    if (!isUnderWay(now) || isUnderWay(before) || now.fullscreen || !hasAttention()) return;
    const entersOnPlay = settings().fullscreen === 'play' && before.phase === 'ready';
    if (entersOnPlay && host.matchMedia?.('(pointer: coarse)').matches) session.setFullscreen(true);
    else bringIntoView(root);
  }

  return stopAll(
    screen.subscribe(follow),
    listen(host.matchMedia?.('(orientation: portrait)'), { change: session.interruptIfBegun }),
  );
}
