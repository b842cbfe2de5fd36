import { whenDownloaded } from '../session/download.js';
import { hint } from '../session/hints.js';
import { keepUp, keepWhile, stopAll, type Stop } from '../session/lifetime.js';
import type { Session } from '../session/session.js';
import { listen, windowOf } from './listen.js';
import { pageOf } from './page.js';
import { attachThemeColors } from './themeColors.js';

declare const process: { env: { NODE_ENV?: string } };

/** Tells a session whether the visitor has asked for less motion. */
function watchReducedMotion(root: HTMLElement, session: Session): Stop {
  const query = windowOf(root).matchMedia?.('(prefers-reduced-motion: reduce)');
  // jsdom, where a site's own tests run, has no animations.
  const follow = () => session.setStill(!!query?.matches || !root.animate);
  follow();
  return listen(query, { change: follow });
}

/** Less than this share of a game in view counts as none: edges that merely touch do intersect. */
const LEAST_IN_VIEW = 0.02;

/** Tells a session when its game leaves the window, and when it returns. */
function watchInView(root: HTMLElement, session: Session): Stop | undefined {
  const { IntersectionObserver } = windowOf(root);
  if (!IntersectionObserver) return;
  const observer = new IntersectionObserver(
    (entries) => session.setAway(entries.at(-1)!.intersectionRatio < LEAST_IN_VIEW),
    { threshold: LEAST_IN_VIEW },
  );
  observer.observe(root);
  return () => observer.disconnect();
}

/** Plays a session's events. A site that leaves sound off downloads none of this. */
function attachSound(session: Session): Stop {
  const { sounds } = session.settings().art;
  const loadOwn = async () => (typeof sounds === 'function' ? (await sounds()).sounds : sounds);
  return whenDownloaded(
    () => Promise.all([import('./sound/playEvents.js'), loadOwn()]),
    ([{ playEvents }, own]) => playEvents(session, own),
    session.report,
  );
}

function hintAtMissingStyles(root: HTMLElement) {
  // Without a width there is no layout to spoil, as in a site's jsdom tests.
  if (!root.offsetWidth || getComputedStyle(root).getPropertyValue('--_bar')) return;
  hint("The game has no styles. Add: import 'grid-arcade/styles.css';");
}

/**
 * Mounts a game or a replay: all that happens between its root element appearing and going away.
 * `attachControls` is `attachGameControls` or `attachReplayControls`. The board and the other
 * parts, which may stand anywhere in the root or be left out, attach themselves.
 */
export function attach<Own extends Session>(
  root: HTMLElement,
  session: Own,
  attachControls: (root: HTMLElement, session: Own) => Stop,
): Stop {
  const { screen } = session;
  if (process.env.NODE_ENV !== 'production') hintAtMissingStyles(root);
  return stopAll(
    keepUp(
      screen,
      ({ settings }) => settings.theme,
      (theme) => attachThemeColors(root, theme),
    ),
    watchReducedMotion(root, session),
    watchInView(root, session),
    keepWhile(
      screen,
      ({ settings }) => settings.sound,
      () => attachSound(session),
    ),
    attachControls(root, session),
    // Last, since it may start the game: it draws a seed, reads storage and runs the demo.
    session.open(pageOf(windowOf(root))),
  );
}
