// A reward is earned in the transaction that proves the score, and gets its code afterwards. So a
// crash, an empty pool or a failure of the site's function leaves a reward that is still owed.
import type { EarnedReward, MissedReward } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import type { Attempt } from '../database/schema.js';
import { digest } from '../digest.js';
import type { Player } from '../players.js';
import { isFinal } from '../schedule.js';
import { isUsedUp, refundQuota, takeQuota, type Quota } from '../quotas.js';
import type { Reward } from '../settings.js';

/** A player's rewards as they are stored, from the lowest. */
export const earnedBy = ({ db, config }: Context, player: string) =>
  db
    .selectFrom('arcade_rewards')
    .selectAll()
    .where('contest', '=', config.id)
    .where('player', '=', player)
    .orderBy('score')
    .execute();

const endOfDay = ({ config, now }: Context) => config.calendar.spanAt('daily', now).end;

/** How many of a reward may be earned today, if it is paced. */
export const dailyQuota = (context: Context, { score, perDay }: Reward): Quota | undefined =>
  perDay ? { of: ['reward', score], limit: perDay, until: endOfDay(context) } : undefined;

/** It follows from the attempt's secret, so asking again changes nothing. */
async function isLucky({ luck, seed }: Attempt, { score, chance = 1 }: Reward) {
  if (chance === 1) return true;
  const drawn = await digest(luck ?? seed, score);
  return parseInt(drawn.slice(0, 12), 16) / 16 ** 12 < chance;
}

const within = (context: Context, reached: number) =>
  isFinal(context) ? [] : context.config.rewards.filter(({ score }) => score <= reached);

const without = (rewards: Reward[], earned: { score: number }[]) =>
  rewards.filter((reward) => !earned.some(({ score }) => score === reward.score));

/** A held reward takes none of the day's, or one script could use them all up. */
async function admit(context: Context, player: Player, reward: Reward) {
  const daily = dailyQuota(context, reward);
  const network = player.isAnonymous && {
    of: ['codes', player.network.proven],
    limit: context.config.limits.networkCodes,
    until: endOfDay(context),
  };
  if (network && !(await takeQuota(context, network))) {
    return daily && (await isUsedUp(context, daily)) ? undefined : 'held';
  }
  if (!daily || (await takeQuota(context, daily))) return 'pending';
  if (network) await refundQuota(context, network);
  return undefined;
}

/** Notes every reward that a verified score wins. The player must be locked. */
export async function earnRewards(
  context: Context,
  player: Player,
  attempt: Attempt,
  reached: number,
): Promise<void> {
  const rewards = within(context, reached);
  if (!rewards.length) return;
  const { id, contest } = attempt;
  const earned = { contest, player: player.id, attempt: id, earned_at: context.now };
  for (const reward of without(rewards, await earnedBy(context, player.id))) {
    const status = (await isLucky(attempt, reward)) && (await admit(context, player, reward));
    if (!status) continue;
    await context.db
      .insertInto('arcade_rewards')
      .values({ ...earned, score: reward.score, status })
      .execute();
  }
}

/** The rewards whose scores a game reached and which the player still lacks, and why. */
export async function missedBy(
  context: Context,
  attempt: Attempt,
  reached: number,
  earned: EarnedReward[],
): Promise<MissedReward[]> {
  const missed: MissedReward[] = [];
  for (const reward of without(within(context, reached), earned)) {
    const { score, perDay } = reward;
    if (!(await isLucky(attempt, reward))) missed.push({ score, reason: 'no-luck' });
    else if (perDay) missed.push({ score, reason: 'none-left-today' });
  }
  return missed;
}
