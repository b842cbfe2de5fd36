import { Refusal } from '../refusal.js';

const MINUTE_MS = 60_000;

/** Counts requests by sender, and refuses those past `rate`. It forgets all senders each minute. */
export function createRateLimit(rate: number, kind: 'player' | 'address') {
  const counts = new Map<string, number>();
  let since = -Infinity;

  return (sender: string, now: number): void => {
    if (Math.abs(now - since) >= MINUTE_MS) {
      counts.clear();
      since = now;
    }
    const count = (counts.get(sender) ?? 0) + 1;
    counts.set(sender, count);
    if (count <= rate) return;
    const reason = `One ${kind} may send ${rate} requests a minute.`;
    throw new Refusal('too-many-requests', reason, since + MINUTE_MS - now);
  };
}
