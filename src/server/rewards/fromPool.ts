// Gives the codes of a list to those who are owed one.
import type { Context } from '../context.js';
import { give, markSoldOut, queueFor, type Earned } from './owed.js';
import { codesLeft, lockPool, poolOf, takeCodes, type Pool } from './pools.js';

/** The most rewards that one request gives. */
const BATCH = 100;

/** Locks the rewards that have waited longest, and lists them in that order. */
async function lockLongestOwed(context: Context, { key: { contest }, score }: Pool) {
  const rows = await context.db
    .updateTable('arcade_rewards')
    .set({ asked_at: null })
    .where((is) => is.and({ contest, score }))
    .where('player', 'in', queueFor(context, score).limit(BATCH))
    .where('status', '!=', 'given')
    .returning(['player', 'score', 'earned_at'])
    .execute();
  return rows.sort((a, b) => a.earned_at - b.earned_at);
}

/** Gives a pool's codes to those who have waited longest. Says whether more may be waiting for one. */
async function serveQueue(context: Context, pool: Pool): Promise<boolean> {
  if (!(await codesLeft(context, pool))) return false;
  return context.db.transaction().execute(async (db) => {
    const locked = { ...context, db };
    const place = await lockPool(locked, pool);
    const owed = await lockLongestOwed(locked, pool);
    if (!owed.length) return false;
    const codes = await takeCodes(locked, pool, place, owed.length);
    for (const [i, code] of codes.entries()) await give(locked, owed[i]!, code);
    return codes.length === BATCH;
  });
}

/** After a top-up, those who are owed a code get it without coming back for it. Says whether more may be waiting. */
export const servePool = async (context: Context, score: number, codes: readonly string[]) =>
  serveQueue(context, await poolOf(context, score, codes));

/** Serves the queue that a reward is in. If the pool runs out before its turn, it is sold out. */
export async function giveFromPool(context: Context, earned: Earned, codes: readonly string[]) {
  const pool = await poolOf(context, earned.score, codes);
  await serveQueue(context, pool);
  if (!(await codesLeft(context, pool))) await markSoldOut(context, earned);
}
