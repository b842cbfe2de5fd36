// Shares memory among the requests of the whole process, so that no network can take all of it.
import { Refusal } from './refusal.js';

const RETRY_MS = 2000;

/** What one request holds. A `player` holds one share at a time. */
export interface Share {
  bytes: number;
  network: string;
  player?: string;
}

/** `take` waits up to `waitMs` for room, or refuses the request. It gives what releases the share. */
export function createBudget(totalBytes: number, networkBytes: number) {
  const held = new Set<Share>();
  const waiting = new Map<Share, () => void>();

  function fits({ bytes, network, player }: Share) {
    let [inAll, inNetwork] = [0, 0];
    for (const other of held) {
      if (player !== undefined && other.player === player) return false;
      inAll += other.bytes;
      if (other.network === network) inNetwork += other.bytes;
    }
    // A share that a site's limits allow always fits alone.
    return !inAll || (inAll + bytes <= totalBytes && inNetwork + bytes <= networkBytes);
  }

  function release(share: Share) {
    held.delete(share);
    for (const [next, admit] of waiting) if (fits(next)) admit();
  }

  const busy = () =>
    new Refusal('too-many-requests', 'The server is busy with other games.', RETRY_MS);

  function waitFor(share: Share, waitMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        waiting.delete(share);
        reject(busy());
      }, waitMs);
      waiting.set(share, () => {
        clearTimeout(timer);
        waiting.delete(share);
        held.add(share);
        resolve();
      });
    });
  }

  return async function take(share: Share, waitMs: number): Promise<() => void> {
    if (fits(share)) held.add(share);
    else if (waitMs) await waitFor(share, waitMs);
    else throw busy();
    return () => release(share);
  };
}
