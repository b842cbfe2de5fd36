// Which network a request comes from. Limits count networks, since one person has a whole IPv6 /64.
import ipaddr from 'ipaddr.js';
import type { Config } from '../config.js';
import { isWorkers, process } from '../host.js';
import { requestOf, type Incoming } from './messages.js';

/** All visitors whose address is unknown are this one network. */
export const UNKNOWN = 'unknown';

/** A page's request that no proxy wrote the header for shows that visitors could. That is remembered this long. */
const DISTRUST_MS = 3_600_000;

const NGINX_LINE = 'For nginx: proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;';
const EFFECT =
  'so visitors count as one network, and share its limits on codes, mails and passwords.';

const NO_ADDRESS = `A request to the contest has no visitor's address, ${EFFECT} Have your proxy add X-Forwarded-For, or give the setting address. ${NGINX_LINE}`;
const FORGEABLE = `Visitors can choose their own X-Forwarded-For here, ${EFFECT} Put a proxy or a platform in front that adds the true address, and set proxies: 1. ${NGINX_LINE}`;

/** A visitor's network. */
export interface Network {
  /** By the address that the request states. It shares out the server's time. */
  stated: string;
  /** The same, or `UNKNOWN` if the visitor could have made it up. It shares out codes, mails and guesses. */
  proven: string;
}

/** The requests to whose `X-Forwarded-For` the kit's own listener has added the socket's address. */
export const withPeerAdded = new WeakSet<Incoming>();

/** An address as an IP address, if it is one. Some proxies add the port. */
function parseAddress(address: string) {
  const bare = /^\[(.*)](:\d+)?$|^([\d.]+):\d+$/.exec(address);
  const text = bare?.[1] ?? bare?.[3] ?? address;
  return ipaddr.isValid(text) ? ipaddr.process(text) : undefined;
}

/** Whether an address is where a proxy of the site's own would connect from. */
export const isInside = (address: string): boolean =>
  ['loopback', 'private', 'uniqueLocal'].includes(`${parseAddress(address)?.range()}`);

function networkOf(address: string): string {
  const ip = parseAddress(address);
  if (!ip) return address.slice(0, 100);
  return ip instanceof ipaddr.IPv6 ? `${ip.parts.slice(0, 4).join(':')}/64` : ip.toString();
}

/** Each proxy adds the address that it saw. The visitor may have written any before those. */
function forwardedFor(request: Incoming, proxies: number | undefined): string | undefined {
  if (isWorkers() && !proxies) return request.headers.get('CF-Connecting-IP') ?? undefined;
  const addresses = request.headers.get('X-Forwarded-For')?.split(',') ?? [];
  const added = proxies ? proxies + Number(withPeerAdded.has(request)) : 1;
  return addresses[Math.max(0, addresses.length - added)];
}

/** Next.js on a server of the site's own. Vercel writes the header itself. */
const isBareNext = (request: Incoming) =>
  'nextUrl' in request && !isWorkers() && !process?.env.VERCEL;

/** Finds each request's network, and tells the developer once if it cannot. */
export function createNetworkFinder(config: Config): (request: Incoming) => Network {
  let distrustUntil = -Infinity;
  let hasWarned = false;

  function warn(message: string) {
    // Players of the site's own sign-in are limited one by one.
    if (hasWarned || config.player) return;
    hasWarned = true;
    config.onError(new Error(message));
  }

  return (request) => {
    const address = (
      config.address ? config.address(requestOf(request)) : forwardedFor(request, config.proxies)
    )?.trim();
    const isOfSocket = withPeerAdded.has(request);
    const lacksProxy = !address || (isOfSocket && isInside(address));
    if (lacksProxy && request.headers.has('Origin')) distrustUntil = config.now() + DISTRUST_MS;
    if (!address) {
      warn(NO_ADDRESS);
      return { stated: UNKNOWN, proven: UNKNOWN };
    }
    const stated = networkOf(address);
    const isVouchedFor = config.address ?? config.proxies ?? isOfSocket;
    if (isVouchedFor || !(isBareNext(request) || config.now() < distrustUntil)) {
      return { stated, proven: stated };
    }
    if (process?.env.NODE_ENV !== 'development') warn(FORGEABLE);
    return { stated, proven: UNKNOWN };
  };
}
