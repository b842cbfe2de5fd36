import type { Context } from './context.js';
import type { Attempt } from './database/schema.js';
import { digest } from './digest.js';
import { asPlayer, type Player } from './players.js';
import { Refusal } from './refusal.js';
import { currentPeriod, statusOf } from './schedule.js';
import type { Rules } from './storedRules.js';

const findAttempt = ({ db, config }: Context, player: Player, id: string) =>
  db
    .selectFrom('arcade_attempts as attempt')
    .leftJoin('arcade_entries as entry', 'entry.id', 'attempt.id')
    .selectAll('attempt')
    .select(['entry.fingerprint', 'entry.score', 'entry.late', 'entry.elapsed_ms'])
    .where('attempt.id', '=', id)
    .where('attempt.contest', '=', config.id)
    .where('attempt.player', '=', player.id)
    .executeTakeFirst();

/** One of a player's own attempts, and its entry's result if it has one. Another player's is unknown. */
export async function ownAttempt(context: Context, player: Player, id: string) {
  const attempt = await findAttempt(context, player, id);
  if (!attempt) throw new Refusal('unknown-attempt', 'This player was issued no such attempt.');
  return attempt;
}

/** Counts the games that a player has begun since attempts last came back. */
export const attemptsUsed = ({ db, config, now }: Context, player: string) =>
  db
    .selectFrom('arcade_attempts')
    .select(({ fn }) => fn.countAll().as('used'))
    .where('contest', '=', config.id)
    .where('player', '=', player)
    .where('started_at', '>=', config.calendar.spanAt(config.attemptsPeriod, now).start);

const attemptId = ({ config }: Context, player: Player, nonce: string) =>
  digest(config.id, player.id, nonce);

/** Whether a nonce's attempt is among those used. A page whose answer was lost cannot know. */
export async function isSpent(context: Context, player: Player, nonce: string): Promise<boolean> {
  const { used } = await attemptsUsed(context, player.id)
    .where('id', '=', await attemptId(context, player, nonce))
    .executeTakeFirstOrThrow();
  return Number(used) > 0;
}

/** A seed that nobody can foresee. The first that is drawn on a day can serve for all of it. */
async function drawSeed({ db, config, now }: Context): Promise<string> {
  const drawn = crypto.randomUUID();
  if (!config.dailySeed) return drawn;
  const today = { contest: config.id, day: config.calendar.spanAt('daily', now).name };
  await db
    .insertInto('arcade_daily_seeds')
    .values({ ...today, seed: drawn })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  const { seed } = await db
    .selectFrom('arcade_daily_seeds')
    .select('seed')
    .where((is) => is.and(today))
    .executeTakeFirstOrThrow();
  return seed;
}

async function checkMayBegin(context: Context, player: Player) {
  const status = statusOf(context);
  if (status === 'upcoming') throw new Refusal('not-open', 'The contest has not opened yet.');
  if (status === 'closed') throw new Refusal('closed', 'The contest has closed.');
  const { attempts } = context.config;
  if (!attempts) return;
  const { used } = await attemptsUsed(context, player.id).executeTakeFirstOrThrow();
  if (Number(used) >= attempts) {
    throw new Refusal('no-attempts', 'The player has no attempts left in this period.');
  }
}

/**
 * Spends an attempt. The same nonce gets the same one again, so a lost answer costs nothing. One
 * that was `unplayed` starts afresh, but only once: the server cannot know that it was.
 */
export async function beginAttempt(
  context: Context,
  rules: Rules,
  player: Player,
  { nonce, unplayed }: { nonce: string; unplayed?: boolean },
): Promise<Attempt> {
  const id = await attemptId(context, player, nonce);

  async function begin(locked: Context) {
    const begun = await findAttempt(locked, player, id);
    if (begun && !(unplayed && begun.renewable && !begun.fingerprint)) return begun;
    if (begun) await locked.db.deleteFrom('arcade_attempts').where('id', '=', id).execute();
    await checkMayBegin(locked, player);
    const attempt: Attempt = {
      id,
      contest: locked.config.id,
      player: player.id,
      period: currentPeriod(locked),
      seed: await drawSeed(locked),
      started_at: locked.now,
      refusals: 0,
      rules_version: rules.version,
      luck: begun?.luck ?? crypto.randomUUID(),
      renewable: begun ? 0 : 1,
    };
    await locked.db.insertInto('arcade_attempts').values(attempt).execute();
    return attempt;
  }

  return asPlayer(context, player, begin, { first_played_at: context.now });
}
