// A page is known by a secret key. The page keeps it and sends it, which works from any origin.
// A cookie holds a copy where it can, because Safari clears a page's storage after a week away.
import { refuse } from '../../engine/core/refuse.js';
import type { Config } from '../config.js';
import { digest } from '../digest.js';
import { fitName } from '../names.js';
import type { Player } from '../players.js';
import { WAIT_MS, withTimeout } from '../timeout.js';
import { requestOf, type Incoming } from './messages.js';
import type { Network } from './network.js';
import { isToken } from './request.js';

/** The name under which release 0.2 stored it, on the contest's own path. */
const COOKIE = 'grid-arcade-key';

/** 400 days, the longest that browsers allow. */
const COOKIE_SECONDS = 34_560_000;

/** Who sent a request, as far as it tells without the database. */
export interface Visitor {
  network: Network;
  /** A digest of the page's key. Neither the database nor an export lets anybody pass for a player. */
  device?: string;
  /** Missing for a visitor who is not signed in or sent no key, and under `signUp`. */
  player?: Player;
  /** The cookie that would remember the key. */
  cookie?: string;
}

/** The player that a page is without any sign-in. */
export const anonymousId = (device: string): string => `anonymous-${device}`;

const cookieName = ({ id }: Config) =>
  `${COOKIE}-${id.replace(/\W/gu, (sign) => `-${sign.codePointAt(0)}-`)}`;

function keyInCookie(config: Config, { headers }: Incoming): string | undefined {
  const cookies = (headers.get('Cookie') ?? '').split(';').map((pair) => pair.trim().split('='));
  const valueOf = (wanted: string) => cookies.find(([name]) => name === wanted)?.[1];
  return [COOKIE, cookieName(config)].map(valueOf).find(isToken);
}

/**
 * It has no `Path`: behind a base path or a proxy, only the browser knows the contest's address,
 * and takes its folder. In another site's page, a cookie is kept only if it is partitioned.
 */
function cookieFor(config: Config, { url, headers }: Incoming, key: string): string {
  const isSecure = (headers.get('Origin') ?? url).startsWith('https:');
  const ownSite = `SameSite=Lax${isSecure ? '; Secure' : ''}`;
  const isCrossSite = headers.get('Sec-Fetch-Site') === 'cross-site';
  const reach = isCrossSite ? 'SameSite=None; Secure; Partitioned' : ownSite;
  return `${cookieName(config)}=${key}; Max-Age=${COOKIE_SECONDS}; HttpOnly; ${reach}`;
}

async function sitePlayer(config: Config, request: Incoming, network: Network) {
  const found = await withTimeout(WAIT_MS, "The site's player function", () =>
    config.player?.(requestOf(request)),
  );
  if (!found) return undefined;
  const { id, name } = found;
  const isId = typeof id === 'string' ? id !== '' : Number.isFinite(id);
  if (!isId) refuse("The id of the site's player", id, 'a string or a number');
  return { id: `${id}`, name: fitName(name ?? '', config), isAnonymous: false, network };
}

/** Finds who sent a request. */
export async function identify(
  config: Config,
  request: Incoming,
  network: Network,
  sentKey: string | undefined,
): Promise<Visitor> {
  const key = keyInCookie(config, request) ?? sentKey;
  const device = key && (await digest(key));
  if (config.player) return { network, device, player: await sitePlayer(config, request, network) };
  if (!key || !device) return { network };
  const player = config.signUp
    ? undefined
    : { id: anonymousId(device), isAnonymous: true, network };
  return { network, device, player, cookie: cookieFor(config, request, key) };
}
