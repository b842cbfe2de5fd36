import { isDirection } from '../../engine/core/directions.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import type { GameSession } from '../../session/gameSession.js';
import { findKey, isShortcut } from './keys.js';

/** Whether a key is the page's: a shortcut, typing, or meant for a button or another widget. */
function belongsToPage(event: KeyboardEvent, root: HTMLElement, confirms: boolean): boolean {
  const target = event.composedPath()[0] as HTMLElement;
  if (isShortcut(event) || event.key === 'Tab') return true;
  if (!target.closest) return false;
  const fields = `input,textarea,select,audio,video${confirms ? ',a,button,summary' : ''}`;
  // A custom element may hold a field that cannot be seen from here.
  if (target.isContentEditable || target.matches(fields) || target.localName.includes('-'))
    return true;
  return target.closest('[role],dialog')?.contains(root) === false;
}

/** Plays a session from the keys that reach its root or, if `pageWide`, its page. */
export function attachKeyboard(root: HTMLElement, session: GameSession, pageWide: boolean): Stop {
  const { store, verbs } = session;
  const host = windowOf(root);
  const down = new Map<string, { player: number; action: string }>();

  function release(code: string) {
    const key = down.get(code);
    down.delete(code);
    if (key && ![...down.values()].some((other) => sameValue(other, key)))
      store.release(key.action, key.player);
  }

  /** For when key-ups will not come: the window has lost focus, or macOS holds them back under ⌘. */
  const releaseAll = () => down.forEach((_, code) => release(code));

  function keydown(event: KeyboardEvent) {
    const { code, repeat } = event;
    const confirms = event.key === ' ' || event.key === 'Enter';
    if (event.metaKey) releaseAll();
    const unseen = event.currentTarget === host && session.screen.getState().away;
    if (unseen || belongsToPage(event, root, confirms)) return;
    const { phase, frame } = store.getState();
    const key = findKey(session, code);
    // Words go by letter, or by place on a layout that has no Latin letters.
    const word = (event.key > '~' ? code.slice(3) : event.key).toLowerCase();
    let command: (() => void) | undefined;

    if (phase === 'playing') {
      if (!key && (word === 'p' || word === 'escape')) command = verbs.pause;
      else if (!key && confirms) command = () => session.act(undefined, 0);
    } else if (confirms || (key && isDirection(key.action) && phase !== 'over'))
      command = session.proceed;
    else if (phase === 'paused' && word === 'p') command = verbs.resume;
    else if (phase === 'over' && !key)
      command = word === 'y' ? session.playAgain : word === 'n' ? verbs.reset : undefined;
    if (!key && !command) return;

    event.preventDefault();
    if (!repeat) command?.();
    // The Space that starts a game does not also fire. A repeat only takes up a hold that was lost.
    if (!key || (confirms && phase !== 'playing') || store.getState().phase !== 'playing') return;
    if (repeat && (down.has(code) || frame.game.actions[key.action] !== 'held')) return;
    down.set(code, key);
    session.act(key.action, key.player);
  }

  return stopAll(
    listen(root, { keydown, keyup: ({ code }) => release(code), focusout: releaseAll }),
    listen(pageWide ? host : undefined, { keydown, keyup: ({ code }) => release(code) }),
    listen(host, { blur: releaseAll, contextmenu: releaseAll }),
    session.screen.subscribe(({ phase }) => phase === 'playing' || releaseAll()),
    releaseAll,
  );
}
