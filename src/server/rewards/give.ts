import type { EarnedReward } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import { earnedBy } from './earn.js';
import { giveFromPool, serveNewPool } from './fromPool.js';
import { giveFromSite, lookForSupply } from './fromSite.js';
import { OWED, type Earned } from './owed.js';

/** Gives the codes that have become available to those who are owed one, whoever is visiting. */
export async function serveOwed(context: Context): Promise<void> {
  for (const reward of context.config.rewards) {
    if (reward.codes) await serveNewPool(context, reward.score, reward.codes);
    if (reward.code) await lookForSupply(context, reward, reward.code);
  }
}

/** Gives a player the codes that they are owed, if it `mayGive`, and lists their rewards. */
export async function settleRewards(
  context: Context,
  player: string,
  mayGive: boolean,
): Promise<EarnedReward[]> {
  const rewardFor = (earned: Earned) =>
    context.config.rewards.find(({ score }) => score === earned.score);

  let all = await earnedBy(context, player);
  const owed = all.filter(({ status }) => mayGive && OWED.includes(status));
  for (const earned of owed) {
    const { codes, code } = rewardFor(earned) ?? {};
    if (codes) await giveFromPool(context, earned, codes);
    if (code && earned.status === 'pending') await giveFromSite(context, earned, code);
  }
  if (owed.length) all = await earnedBy(context, player);

  return all.map((earned) => ({
    score: earned.score,
    label: rewardFor(earned)?.label,
    status: earned.status,
    code: earned.code ?? undefined,
  }));
}
