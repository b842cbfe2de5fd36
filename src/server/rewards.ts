// A reward is earned in the transaction that proves the score, and gets its code afterwards. So a
// crash, an empty pool or a failure of the site's function leaves a reward that is still owed.
import type { EarnedReward } from '../engine/contest/protocol.js';
import { refuse } from '../engine/core/refuse.js';
import { ownAttempt } from './attempts.js';
import type { Context } from './context.js';
import type { Attempt, Database, Tables } from './database/schema.js';
import { digest } from './digest.js';
import { asPlayer, type Player } from './players.js';
import { countingRefusals, openEntry, playEntry } from './referee.js';
import { Refusal } from './refusal.js';
import type { Reward } from './settings.js';

type Earned = Tables['arcade_rewards'];

/** After this long, the server that called the site's function is taken to have died. */
const ASK_AGAIN_MS = 60_000;

/** How many codes of a pool are looked up at once. */
const BATCH = 100;

/** For each pool, how many of its first codes this process knows to be taken. */
const knownTaken = new WeakMap<readonly string[], number>();

const earnedBy = ({ db, config }: Context, player: string) =>
  db
    .selectFrom('arcade_rewards')
    .selectAll()
    .where('contest', '=', config.id)
    .where('player', '=', player)
    .orderBy('score')
    .execute();

const update = (db: Database, { contest, player, score }: Earned) =>
  db
    .updateTable('arcade_rewards')
    .where((is) => is.and({ contest, player, score }))
    .where('status', '!=', 'given');

const settled = (code: string | null | undefined) =>
  code ? ({ status: 'given', code } as const) : ({ status: 'sold-out' } as const);

const isOver = ({ config, now }: Context) => now >= config.closesAt + config.graceMs;

/** Notes every reward that a verified score reaches, unless the player has it. */
export async function earnRewards(context: Context, attempt: Attempt, reached: number) {
  const { db, config, now } = context;
  const rewards = config.rewards.filter(({ score }) => score <= reached);
  if (!rewards.length || isOver(context)) return;
  const { id, contest, player } = attempt;
  const earned = { contest, player, attempt: id, earned_at: now, status: 'pending' } as const;
  await db
    .insertInto('arcade_rewards')
    .values(rewards.map(({ score }) => ({ ...earned, score })))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** Earns a reward by the replay of a game that goes on. */
export async function claim(
  context: Context,
  player: Player,
  request: { attempt: string; score: number; replay: string },
): Promise<void> {
  const attempt = await ownAttempt(context, player, request.attempt);
  const isClaimed = ({ score }: { score: number }) => score === request.score;
  if ((await earnedBy(context, player.id)).some(isClaimed)) return;
  if (!context.config.rewards.some(isClaimed)) {
    throw new Refusal('not-earned', `There is no reward for a score of ${request.score}.`);
  }
  if (isOver(context)) throw new Refusal('closed', 'The contest has closed.');

  const reached = await countingRefusals(context, attempt, async () => {
    const opened = await openEntry(context, attempt, request.replay);
    const { score } = await playEntry(context, attempt, opened);
    if (score < request.score) throw new Refusal('not-earned', `The replay scores ${score}.`);
    return score;
  });
  // While the replay was played, the player may have been erased.
  await asPlayer(context, player, async (locked) =>
    earnRewards(locked, await ownAttempt(locked, player, attempt.id), reached),
  );
}

/** The place of a pool's first code that nobody has, or its length. */
async function firstFree(db: Database, pool: readonly string[]): Promise<number> {
  for (let at = knownTaken.get(pool) ?? 0; at < pool.length; at += BATCH) {
    const batch = pool.slice(at, at + BATCH);
    const rows = await db
      .selectFrom('arcade_taken_codes')
      .select('code')
      .where('code', 'in', batch)
      .execute();
    const taken = new Set(rows.map(({ code }) => code));
    const free = batch.findIndex((code) => !taken.has(code));
    knownTaken.set(pool, at + (free < 0 ? batch.length : free));
    if (free >= 0) return at + free;
  }
  return pool.length;
}

/** The table's key lets only one transaction take a code. The others go on to the next. */
async function takeCode(db: Database, pool: readonly string[]): Promise<string | undefined> {
  for (;;) {
    const code = pool[await firstFree(db, pool)];
    if (code === undefined) return undefined;
    const taken = await db
      .insertInto('arcade_taken_codes')
      .values({ code })
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .executeTakeFirst();
    if (taken) return code;
  }
}

/** A pool that has run out may be given more codes, which go to those who are owed one. */
async function giveFromPool(context: Context, earned: Earned, pool: readonly string[]) {
  if (earned.status === 'sold-out' && (await firstFree(context.db, pool)) === pool.length) return;
  await context.db.transaction().execute(async (db) => {
    // This write locks the reward, and finds none if another request has given it meanwhile.
    const owed = await update(db, earned).set({ status: 'pending' }).executeTakeFirst();
    if (!owed.numUpdatedRows) return;
    const code = await takeCode(db, pool);
    await update(db, earned).set(settled(code)).execute();
  });
}

/** Of all requests that find the reward owed, the one that sets `asked_at` calls the function. */
async function giveFromSite(context: Context, earned: Earned, make: NonNullable<Reward['code']>) {
  const { db, config, now } = context;
  const { contest, player, score } = earned;
  const turn = await update(db, earned)
    .set({ asked_at: now })
    .where('status', '=', 'pending')
    .where((is) => is('asked_at', 'is', null).or('asked_at', '<', now - ASK_AGAIN_MS))
    .executeTakeFirst();
  if (!turn.numUpdatedRows) return;

  let code;
  try {
    code = await make({ id: await digest(contest, player, score), player, score });
    if (typeof (code ?? '') !== 'string') refuse("A reward's code", code, 'a string');
  } catch (error) {
    config.onError(error);
    await update(db, earned).set({ asked_at: null }).execute();
    return;
  }
  await update(db, earned).set(settled(code)).execute();
}

/** A player's rewards. Unless the player is banned, those that are owed a code get it first. */
export async function rewardsOf(
  context: Context,
  player: string,
  isBanned: boolean,
): Promise<EarnedReward[]> {
  const rewardFor = (earned: Earned) =>
    context.config.rewards.find(({ score }) => score === earned.score);

  let all = await earnedBy(context, player);
  const owed = isBanned ? [] : all.filter(({ status }) => status !== 'given');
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
