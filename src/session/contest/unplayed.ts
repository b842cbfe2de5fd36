// An attempt whose game never moved is given back: after a lost answer, a reload or New game.
import type { ContestRules } from '../../engine/contest/protocol.js';
import { isBeingPlayed } from './attemptLock.js';
import type { LocalData, Unplayed } from './localData.js';

/** Under a limit on pausing, a reused attempt may have been idle for this long plus half of the limit. */
const UNPAUSED_MS = 5000;

/** The moment, by this device's clock, after which an attempt that begins now would not count. */
export function staleAt(rules: ContestRules | undefined): number {
  const { maxPauseMs = Infinity, resetsAt = Infinity, now = 0 } = rules ?? {};
  return Math.min(
    Date.now() + Math.min(UNPAUSED_MS + maxPauseMs / 2, resetsAt - now),
    Number.MAX_SAFE_INTEGER,
  );
}

/** The attempt that can be reused, unless another tab is playing it. */
export async function findUnplayed(local: LocalData, own?: string): Promise<Unplayed | undefined> {
  const { attempt } = local.read().nonce ?? {};
  if (attempt && attempt !== own && (await isBeingPlayed(attempt))) return undefined;
  const { nonce } = local.read();
  return nonce && (!nonce.isRenewed || nonce.staleAt > Date.now()) ? nonce : undefined;
}
