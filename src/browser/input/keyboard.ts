import { isDirection } from '../../engine/core/directions.js';
import { hasCursor } from '../../session/keys.js';
import { stopAll, type Stop } from '../../session/lifetime.js';
import { listen, windowOf } from '../listen.js';
import { isWithin, targetOf, wayTo } from '../tree.js';
import { isFullscreen, isPlayed, type Controls } from './controls.js';
import { workCursor } from './cursor.js';
import { keepFromHost, listenFirst } from './host.js';
import { bindingOf, codeOf, isShortcut, wordOf, type Binding } from './keys.js';
import { isField, isKitButton } from './targets.js';

/** What a key does. Having one makes the key the game's, even if it does nothing. */
type Command = () => unknown;

const nothing: Command = () => {};
const confirms = ({ key }: KeyboardEvent) => key === ' ' || key === 'Enter';

/** Whether a key is typed into a field, or meant for a button, a widget or another game. */
function isForOther(event: KeyboardEvent, target: Element, root: Element): boolean {
  const way = wayTo(root, target);
  if (!way.length) return false;
  // A custom element may hold a field that cannot be seen from here.
  if (isField(target) || target.localName.includes('-')) return true;
  if (confirms(event) && target.matches('a,button,summary')) return true;
  return way.some((element) => element.matches('[role],dialog,[data-game]'));
}

/** Plays a game from the keys that are pressed in it or, with `scope: 'page'`, anywhere on its page. */
export function attachKeyboard({ root, session, holds }: Controls): Stop {
  const { game, screen, verbs } = session;
  /** The keys that the game has taken and that are not up yet, with what lets go of their action. */
  const down = new Map<string, Stop | undefined>();

  /** For when key-ups may not come: the window has lost focus, or macOS holds them back under ⌘. */
  function releaseAll() {
    for (const [code, release] of down) {
      down.set(code, undefined);
      release?.();
    }
  }

  function isInReach(target: Element) {
    const { settings, away } = screen.getState();
    const isPageWide = isFullscreen(root) || (settings.controls.scope === 'page' && !away);
    return isPageWide || isWithin(root, target);
  }

  function playKey(event: KeyboardEvent, { action, player }: Binding) {
    const code = codeOf(event);
    const movesCursor = game.taps && isDirection(action) && (hasCursor(game) || event.shiftKey);
    if (movesCursor || !(action in game.actions)) {
      if (movesCursor || !event.repeat) workCursor(session, action, player);
      return;
    }
    // A repeat only takes up a hold that was lost.
    const isLost = game.actions[action] === 'held' && !game.turns && !down.get(code);
    if (event.repeat && !isLost) return;
    if (isDirection(action)) session.setCursor(undefined);
    down.set(code, holds.hold(action, player));
  }

  /** Ctrl or ⌘ with Z undoes. With Shift and Z, or with Y, it redoes. */
  function undoCommand(event: KeyboardEvent): Command | undefined {
    const [player] = session.humans();
    if (event.altKey || event.defaultPrevented || player === undefined) return;
    const word = wordOf(event);
    if (word !== 'z' && word !== 'y') return;
    const action = word === 'y' || event.shiftKey ? 'redo' : 'undo';
    if (action in game.actions) return () => holds.pulse(action, player);
    if (action === 'undo' && game.undo) return verbs.undo;
  }

  function playingCommand(event: KeyboardEvent): Command | undefined {
    const [player = 0] = session.humans();
    const word = wordOf(event);
    if (word === 'p' || word === 'escape') return verbs.pause;
    if (!confirms(event)) return;
    if (!hasCursor(game) && !screen.getState().cursor) return () => session.act(undefined, player);
    const order = event.shiftKey && game.secondTap ? 'secondTap' : 'tap';
    return () => workCursor(session, order, player);
  }

  function restingCommand(event: KeyboardEvent, key: Binding | undefined): Command | undefined {
    const { phase, justEnded } = screen.getState();
    const word = wordOf(event);
    const steers = key && isDirection(key.action) && phase !== 'over';
    if (confirms(event) || steers) {
      return () => {
        const maySteer = session.proceed(steers ? 'gesture' : 'key');
        if (hasCursor(game)) workCursor(session, undefined);
        // The Space that starts a game does not also fire.
        else if (steers && maySteer) playKey(event, key);
      };
    }
    if (key && session.isToolAtRest(key.action)) return () => playKey(event, key);
    if (key) return justEnded ? nothing : undefined;
    if (phase === 'paused' && word === 'p') return verbs.resume;
    if (phase === 'over' && word === 'y') return session.playAgain;
    if (phase === 'over' && word === 'n') return verbs.reset;
  }

  function commandOf(event: KeyboardEvent): Command | undefined {
    if (isShortcut(event)) return undoCommand(event);
    const key = bindingOf(session, event);
    const isPlaying = screen.getState().phase === 'playing';
    if (isPlaying && key) return () => playKey(event, key);
    const command = isPlaying ? playingCommand(event) : restingCommand(event, key);
    // A key that is held stays the game's to its end: the Escape that has paused closes no dialog.
    return event.repeat && (command || down.has(codeOf(event))) ? nothing : command;
  }

  /** Whether Escape must still reach a dialog: nobody plays, or the site will never let the game pause. */
  function sharesEscape() {
    const { paused, onPausedChange } = session.settings();
    return !session.humans().length || (paused === false && !onPausedChange);
  }

  function forget(code: string) {
    down.get(code)?.();
    return down.delete(code);
  }

  function keydown(event: KeyboardEvent) {
    const target = targetOf(event, root);
    const code = codeOf(event);
    if (event.metaKey) releaseAll();
    if (!event.repeat) forget(code);
    if (event.key === 'Tab' || !isInReach(target)) return;
    if (isForOther(event, target, root)) {
      // Space on the game's own button presses it, and does not also turn a slide.
      const isOwn = isKitButton(target) && isWithin(root, target);
      if (isOwn && isPlayed(screen.getState(), session)) keepFromHost(event, root, target);
      return;
    }
    const command = commandOf(event);
    if (!command) return;
    command();
    if (code === 'Escape' && sharesEscape()) return;
    if (!down.has(code)) down.set(code, undefined);
    event.preventDefault();
    keepFromHost(event, root, target);
  }

  function keyup(event: KeyboardEvent) {
    if (forget(codeOf(event))) keepFromHost(event, root, targetOf(event, root));
  }

  return stopAll(
    listenFirst(root, { keydown, keyup, contextmenu: releaseAll }),
    listen(root, { focusout: ({ relatedTarget }) => relatedTarget === root || releaseAll() }),
    listen(windowOf(root), { blur: releaseAll }),
    screen.subscribe(({ phase }, before) => {
      if (before.phase === 'playing' && phase !== 'playing') releaseAll();
    }),
    releaseAll,
  );
}
