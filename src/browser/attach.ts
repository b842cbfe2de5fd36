// Mounting: all that starts when a game's, a replay's or a board's element appears, and stops when it
// goes. Beside this, only `<Announcer>` attaches anything, to its own live region.
import { whenDownloaded } from '../session/download.js';
import type { GameSession } from '../session/gameSession.js';
import { hint } from '../session/hint.js';
import { keepUp, keepWhile, stopAll, type Stop } from '../session/lifetime.js';
import type { ReplaySession } from '../session/replaySession.js';
import { isHalted } from '../session/screen.js';
import type { Session } from '../session/session.js';
import { attachBoard, reportRoom } from './attachBoard.js';
import { attachChallenges } from './challengeLink.js';
import { runClock } from './clock.js';
import { attachFocus } from './focus.js';
import { attachFullscreen } from './fullscreen.js';
import { attachGameControls } from './input/gameControls.js';
import { attachReplayControls } from './input/replayControls.js';
import { listen, windowOf } from './listen.js';
import { pageOf } from './page.js';
import { attachPlacement } from './placement.js';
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

/** Ticks the session's game, or its demo, for as long as nothing holds the clock. */
function attachClock(session: Session): Stop {
  const { settings } = session;
  return keepUp(
    session.screen,
    // A game that waits for a person must wake when a pilot takes their seat.
    (screen) => !isHalted(screen) && { demo: screen.demo, seats: settings().pilots.map(Boolean) },
    (running) => {
      if (!running) return;
      const { demo } = running;
      const pilots = () => (demo ?? settings()).pilots;
      return runClock(demo?.store ?? session.store, () => settings().speed, session.tick, pilots);
    },
  );
}

/** What the root of a game and that of a replay share. */
function attachRoot(root: HTMLElement, session: Session): Stop {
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
    // It may start the game: it draws a seed, reads storage and runs the demo.
    session.open(pageOf(windowOf(root))),
    attachClock(session),
  );
}

/** Mounts the root element of a game. */
export function attachGame(root: HTMLElement, session: GameSession): Stop {
  return stopAll(
    attachFocus(root, session),
    attachFullscreen(root, session),
    attachPlacement(root, session),
    attachChallenges(root, session),
    attachGameControls(root, session),
    attachRoot(root, session),
  );
}

/** Mounts the root element of a replay. */
export function attachReplay(root: HTMLElement, session: ReplaySession): Stop {
  return stopAll(attachReplayControls(root, session), attachRoot(root, session));
}

/** Mounts the element of `<Board>`, which may stand anywhere in the root, or be left out. */
export function attachView(view: HTMLElement, session: Session): Stop {
  // The focus ring then goes round the board, and not the root.
  const root = view.closest('.ga');
  root?.toggleAttribute('data-board', true);
  return stopAll(
    () => root?.removeAttribute('data-board'),
    keepWhile(
      session.screen,
      ({ settings }) => settings.fit,
      () => reportRoom(view, session),
    ),
    attachBoard(view, session),
  );
}
