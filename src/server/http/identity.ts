// An anonymous player is a secret key. The page keeps it and sends it, which works from any origin.
// A cookie holds a copy where it can, because Safari clears a page's storage after a week away.
import { refuse } from '../../engine/core/refuse.js';
import type { Config } from '../config.js';
import { digest } from '../digest.js';
import { fitName } from '../names.js';
import type { Player } from '../players.js';
import { isToken } from './request.js';

const COOKIE = 'grid-arcade-key';

/** 400 days, the longest that browsers allow. */
const COOKIE_SECONDS = 34_560_000;

function keyInCookie({ headers }: Request): string | undefined {
  const cookies = (headers.get('Cookie') ?? '').split(';').map((pair) => pair.trim().split('='));
  const [, key] = cookies.find(([name]) => name === COOKIE) ?? [];
  return isToken(key) ? key : undefined;
}

function cookieFor({ url, headers }: Request, key: string): string {
  const path = new URL(url).pathname.replaceAll(';', '%3B');
  const secure = (headers.get('Origin') ?? url).startsWith('https:') ? '; Secure' : '';
  return `${COOKIE}=${key}; Path=${path}; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Lax${secure}`;
}

/** Who sent a request, if anybody, and the cookie that would remember them. */
export async function identify(
  config: Config,
  request: Request,
  sentKey: string | undefined,
): Promise<{ player?: Player; cookie?: string }> {
  if (config.player) {
    const found = await config.player(request);
    if (!found) return {};
    const { id, name } = found;
    const isId = typeof id === 'string' ? id !== '' : Number.isFinite(id);
    if (!isId) refuse("The id of the site's player", id, 'a string or a number');
    return { player: { id: `${id}`, name: fitName(name ?? '', config) } };
  }
  const key = keyInCookie(request) ?? sentKey;
  if (!key) return {};
  // Only a digest is stored, so neither the database nor an export lets anybody pass for a player.
  return { player: { id: `anonymous-${await digest(key)}` }, cookie: cookieFor(request, key) };
}
