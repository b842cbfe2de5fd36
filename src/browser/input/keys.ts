import type { GameSession } from '../../session/gameSession.js';
import { keysOf } from '../../session/keys.js';

/** Whose key something is, and for what. */
export interface Binding {
  player: number;
  action: string;
}

/** Whether a key is the page's or the browser's, whatever it is: a shortcut, or one that has been handled. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented;

/** A key's place. Remote controls and on-screen keyboards name none, so there it goes by what it types. */
export function codeOf({ code, key = '' }: KeyboardEvent): string {
  if (code && code !== 'Unidentified') return code;
  if (key === ' ') return 'Space';
  return /^[a-z]$/i.test(key) ? `Key${key.toUpperCase()}` : key;
}

/** A key's letter or name in lower case. On a layout that has no Latin letters, it goes by its place. */
export const wordOf = ({ code, key = '' }: KeyboardEvent): string =>
  (key > '~' ? code.slice('Key'.length) : key).toLowerCase();

/** What the key with this `event.code` does in a game. */
export function findKey({ game, screen }: GameSession, code: string): Binding | undefined {
  const { settings, status } = screen.getState();
  for (const { player, keys } of keysOf(game, settings, status.scores.length)) {
    const action = Object.keys(keys).find((each) => keys[each]!.includes(code));
    if (action) return { player, action };
  }
}

/** What a pressed key does. An arrow is an arrow wherever it lies, as on the number pad. */
export function bindingOf(session: GameSession, event: KeyboardEvent): Binding | undefined {
  const byPlace = findKey(session, codeOf(event));
  return byPlace ?? (event.key?.startsWith('Arrow') ? findKey(session, event.key) : undefined);
}
