import type { Config } from '../config.js';
import { Refusal } from '../refusal.js';
import type { Visitor } from './identity.js';
import { UNKNOWN, type Network } from './network.js';

const MINUTE_MS = 60_000;

/** Counts requests by sender. It forgets all senders each minute. */
function createCounter(rate: number, kind: 'player' | 'network') {
  const counts = new Map<string, number>();
  let since = -Infinity;
  return {
    /** Refuses a sender who has had their requests. */
    check(sender: string, now: number) {
      if (Math.abs(now - since) >= MINUTE_MS) {
        counts.clear();
        since = now;
      }
      if ((counts.get(sender) ?? 0) < rate) return;
      const reason = `One ${kind} may send ${rate} requests a minute.`;
      throw new Refusal('too-many-requests', reason, since + MINUTE_MS - now);
    },
    count: (sender: string) => void counts.set(sender, (counts.get(sender) ?? 0) + 1),
  };
}

/** Allows each network as many requests of one kind as a player has, apart from its other requests. */
export function createNetworkLimit({ limits, now }: Config) {
  const networks = createCounter(limits.playerRate, 'network');
  return ({ stated }: Network): void => {
    networks.check(stated, now());
    networks.count(stated);
  };
}

/**
 * Limits players and networks. What a player's own limit refuses does not count for their network,
 * so one tab that loops locks out nobody else. Entries are counted apart from other requests, so a
 * flood of those keeps no finished game waiting.
 */
export function createRateLimit({ limits, now, player }: Config) {
  const players = createCounter(limits.playerRate, 'player');
  const networks = createCounter(limits.addressRate, 'network');

  return async function admit(
    { stated }: Network,
    isEntry: boolean,
    identify: () => Promise<Visitor>,
  ): Promise<Visitor> {
    // Players of the site's sign-in cannot multiply themselves, so they need not share one limit.
    const network = player && stated === UNKNOWN ? undefined : `${stated} ${isEntry}`;
    if (network) networks.check(network, now());
    const visitor = await identify();
    const sender = visitor.player?.id ?? visitor.device ?? `no key ${stated}`;
    players.check(sender, now());
    if (network) {
      networks.check(network, now());
      networks.count(network);
    }
    players.count(sender);
    return visitor;
  };
}
