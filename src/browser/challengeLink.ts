// A challenge travels in the hash, which no server sees and none puts a limit on.
import type { GameSession } from '../session/gameSession.js';
import { keepWhile, type Stop } from '../session/lifetime.js';
import { listen, windowOf } from './listen.js';

const CHALLENGE = /[#?&]challenge=([^&]*)/;

/** A page's address with a share code in it. A route in the hash, as in `#/games`, stays. */
export function challengeLink(page: URL, code: string): string {
  const [route] = page.hash.replace(CHALLENGE, '').match(/^#[!/].*/) ?? [];
  const joint = route?.includes('?') ? '&' : '?';
  const link = new URL(page);
  link.hash = `${route ? route + joint : ''}challenge=${code}`;
  return link.href;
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
