// A challenge travels in the hash, which no server sees and none puts a limit on.
import type { GameSession } from '../session/gameSession.js';
import { keepWhile, type Stop } from '../session/lifetime.js';
import { listen, windowOf } from './listen.js';

const CHALLENGE = /[#?&]challenge=([^&]*)/;

/** A hash without its challenge. */
const without = (hash: string) =>
  hash.replace(/([#?&])challenge=[^&]*&?/, '$1').replace(/[#?&]$/, '');

/**
 * A page's address with a share code in it. A route in the hash, as in `#/games`, stays. Without one
 * it names the home route, which a hash router needs and any other page ignores.
 */
export function challengeLink(page: URL, code: string): string {
  const [route = '#/'] = without(page.hash).match(/^#[!/].*/) ?? [];
  const link = new URL(page);
  link.hash = `${route}${route.includes('?') ? '&' : '?'}challenge=${code}`;
  return link.href;
}

/** Takes the challenge out of the page's address, so that a reload does not bring the race back. */
export function dropChallenge(): void {
  const address = new URL(location.href);
  address.hash = without(address.hash);
  history.replaceState(history.state, '', address);
}

/** Hands a session the challenge in its page's address, for as long as it takes challenges. */
export function attachChallenges(root: HTMLElement, session: GameSession): Stop {
  const host = windowOf(root);
  const follow = () => session.setChallenge(CHALLENGE.exec(host.location.hash)?.[1]);
  return keepWhile(
    session.screen,
    ({ settings }) => settings.challenge,
    () => {
      follow();
      return listen(host, { hashchange: follow });
    },
  );
}
