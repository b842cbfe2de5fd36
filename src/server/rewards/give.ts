// Gives codes to the rewards that are owed one.
import { sql } from 'kysely';
import type { EarnedReward } from '../../engine/contest/protocol.js';
import { refuse } from '../../engine/core/refuse.js';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { digest } from '../digest.js';
import { queueEvent, queueRewardMail } from '../outbox.js';
import type { Reward } from '../settings.js';
import { WAIT_MS, waitAtMost } from '../timeout.js';
import { earnedBy } from './earn.js';
import { codesLeft, lockPool, noteSupply, poolOf, takeCodes, type Pool } from './pools.js';

type Earned = Pick<Tables['arcade_rewards'], 'player' | 'score'>;

/** After this long, the server that called the site's function is taken to have died. */
const ASK_AGAIN_MS = 60_000;

/** The most rewards that one request gives from a pool. */
const BATCH = 100;

/** In the words of the index of owed rewards, or the index would not be used. */
const IS_OWED = sql<boolean>`status in ('pending', 'sold-out')`;

const updateOwed = ({ db, config }: Context, { player, score }: Earned) =>
  db
    .updateTable('arcade_rewards')
    .where((is) => is.and({ contest: config.id, player, score }))
    .where(IS_OWED);

const markSoldOut = (context: Context, earned: Earned) =>
  updateOwed(context, earned).set({ status: 'sold-out' }).execute();

async function give(context: Context, earned: Earned, code: string) {
  const { numUpdatedRows } = await updateOwed(context, earned)
    .set({ status: 'given', code })
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  const { player, score } = earned;
  await queueEvent(context, player, { type: 'reward', score, code });
  await queueRewardMail(context, player, score, code);
}

/** Locks the rewards that have waited longest, and lists them in that order. */
async function lockLongestOwed({ db }: Context, { key: { contest, score } }: Pool) {
  const longestOwed = db
    .selectFrom('arcade_rewards as reward')
    .select('reward.player')
    .where((is) => is.and({ 'reward.contest': contest, score }))
    .where(IS_OWED)
    .where(({ eb, selectFrom }) => {
      const banned = selectFrom('arcade_players as owner')
        .select('banned')
        .whereRef('owner.contest', '=', 'reward.contest')
        .whereRef('owner.player', '=', 'reward.player');
      return eb(banned, '=', 0);
    })
    .orderBy('earned_at')
    .limit(BATCH);
  const rows = await db
    .updateTable('arcade_rewards')
    .set({ asked_at: null })
    .where((is) => is.and({ contest, score }))
    .where('player', 'in', longestOwed)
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

/** The pools whose queues this process has seen to the end. */
const served = new WeakSet<Pool>();

/** After a top-up, those who are owed a code get it without coming back for it. */
export async function serveNewPools(context: Context): Promise<void> {
  for (const { score, codes } of context.config.rewards) {
    const pool = codes && (await poolOf(context, score, codes));
    if (pool && !served.has(pool) && !(await serveQueue(context, pool))) served.add(pool);
  }
}

async function giveFromPool(context: Context, earned: Earned, codes: readonly string[]) {
  const pool = await poolOf(context, earned.score, codes);
  await serveQueue(context, pool);
  if (!(await codesLeft(context, pool))) await markSoldOut(context, earned);
}

async function askSite(context: Context, earned: Earned, make: NonNullable<Reward['code']>) {
  const { player, score } = earned;
  let code;
  try {
    code = await make({ id: await digest(context.config.id, player, score), player, score });
    if (typeof (code ?? '') !== 'string') refuse("A reward's code", code, 'a string');
  } catch (error) {
    await updateOwed(context, earned).set({ asked_at: null }).execute();
    throw error;
  }
  await context.db.transaction().execute(async (db) => {
    const locked = { ...context, db };
    await (code ? give(locked, earned, code) : markSoldOut(locked, earned));
    await noteSupply(locked, score, !!code);
  });
}

/** Of all requests that find the reward owed, the one that sets `asked_at` calls the function. */
async function giveFromSite(context: Context, earned: Earned, make: NonNullable<Reward['code']>) {
  const { config, now } = context;
  const turn = await updateOwed(context, earned)
    .set({ asked_at: now })
    .where('status', '=', 'pending')
    .where((is) => is('asked_at', 'is', null).or('asked_at', '<', now - ASK_AGAIN_MS))
    .executeTakeFirst();
  if (!turn.numUpdatedRows) return;
  // A slow function leaves the reward pending in this answer, and its code is stored when it comes.
  await waitAtMost(WAIT_MS, askSite(context, earned, make).catch(config.onError));
  context.keepAlive();
}

/** A player's rewards. With `mayGive`, those that are owed a code get it first. */
export async function rewardsOf(
  context: Context,
  player: string,
  mayGive: boolean,
): Promise<EarnedReward[]> {
  const rewardFor = (earned: Earned) =>
    context.config.rewards.find(({ score }) => score === earned.score);

  let all = await earnedBy(context, player);
  const owed = all.filter(({ status }) => mayGive && status !== 'given' && status !== 'held');
  for (const earned of owed) {
    const { codes, code } = rewardFor(earned) ?? {};
    if (codes) await giveFromPool(context, earned, codes);
    if (code) await giveFromSite(context, earned, code);
  }
  if (owed.length) all = await earnedBy(context, player);

  return all.map((earned) => ({
    score: earned.score,
    label: rewardFor(earned)?.label,
    status: earned.status,
    code: earned.code ?? undefined,
  }));
}
