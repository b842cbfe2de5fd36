import type { GameSession } from '../session/gameSession.js';
import { keepWhile, stopAll, type Stop } from '../session/lifetime.js';
import { listen, windowOf } from './listen.js';
import { isWithin, lineageOf } from './tree.js';

/** What makes an ancestor hold, clip or cover a fixed element, and the values that do not. */
const RELEASES = {
  transform: 'none',
  translate: 'none',
  rotate: 'none',
  scale: 'none',
  perspective: 'none',
  filter: 'none',
  '-webkit-backdrop-filter': 'none',
  'clip-path': 'none',
  contain: 'none',
  'container-type': 'normal',
  'will-change': 'auto',
  isolation: 'auto',
  overflow: 'visible',
  'z-index': '2147483647',
};

/** Frees a fixed element from its ancestors, for Safari 16, which has no popovers. */
function releaseFromAncestors(root: HTMLElement): Stop {
  const restores: Stop[] = [];
  for (const ancestor of lineageOf(root).slice(1)) {
    const { style } = ancestor as HTMLElement;
    for (const [name, value] of Object.entries(RELEASES)) {
      const before = [style.getPropertyValue(name), style.getPropertyPriority(name)] as const;
      restores.push(() => style.setProperty(name, ...before));
      style.setProperty(name, value, 'important');
    }
  }
  return stopAll(...restores);
}

/** Puts an element over the whole page, where no ancestor can transform or clip it. */
function coverPage(root: HTMLElement): Stop {
  if (!root.showPopover) return releaseFromAncestors(root);
  root.popover = 'manual';
  root.showPopover();
  return () => root.removeAttribute('popover');
}

/** Covers the screen or, on an iPhone and in a frame that may not, the page. */
function coverScreen(root: HTMLElement, session: GameSession): Stop {
  const page = root.ownerDocument;
  if (!page.fullscreenEnabled) return coverPage(root);
  let isWanted = true;
  let uncoverPage: Stop | undefined;

  function leave() {
    if (root.matches(':fullscreen')) void page.exitFullscreen();
  }

  function onGranted() {
    if (!isWanted) leave();
  }

  function onRefused() {
    if (isWanted) uncoverPage = coverPage(root);
  }

  session.waitFor(root.requestFullscreen({ navigationUI: 'hide' }).then(onGranted, onRefused));
  return stopAll(
    listen(root, {
      fullscreenchange: () => root.matches(':fullscreen') || session.setFullscreen(false),
    }),
    () => {
      isWanted = false;
      uncoverPage?.();
      leave();
    },
  );
}

function enter(root: HTMLElement, session: GameSession): Stop {
  const host = windowOf(root);
  const { scrollX: left, scrollY: top } = host;
  const leave = () => session.setFullscreen(false);
  root.dataset.fullscreen = '';

  return stopAll(
    coverScreen(root, session),
    // Before a dialog around the game hears the key. In play, Escape pauses.
    listen(
      host,
      {
        keydown(event) {
          if (event.key !== 'Escape' || event.defaultPrevented) return;
          if (session.screen.getState().phase === 'playing') return;
          event.preventDefault();
          event.stopImmediatePropagation();
          leave();
        },
      },
      { capture: true },
    ),
    // Tab has led to something that the game covers.
    listen(root, {
      focusout: ({ relatedTarget: next }) => next && !isWithin(root, next as Element) && leave(),
    }),
    () => {
      delete root.dataset.fullscreen;
      // Without the game the page was shorter, and may have been scrolled back.
      host.scrollTo({ left, top, behavior: 'instant' });
    },
  );
}

/** Keeps a game in full screen for as long as its session says so. */
export function attachFullscreen(root: HTMLElement, session: GameSession): Stop {
  return keepWhile(
    session.screen,
    ({ fullscreen }) => fullscreen,
    () => enter(root, session),
  );
}
