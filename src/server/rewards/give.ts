import type { EarnedReward } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import type { Reward } from '../settings.js';
import { earnedBy } from './earn.js';
import { giveFromPool, servePool } from './fromPool.js';
import { giveFromSite, serveFromSite } from './fromSite.js';
import { OWED, rewardFor } from './owed.js';

const LOOK_EVERY_MS = 60_000;

const nextLook = new WeakMap<Reward, number>();

/** Once a minute, gives the codes that have become available to those who are owed one, whoever is visiting. */
export async function serveOwed(context: Context): Promise<void> {
  const { config, now } = context;
  for (const reward of config.rewards) {
    if (now < (nextLook.get(reward) ?? 0)) continue;
    nextLook.set(reward, now + LOOK_EVERY_MS);
    const { score, codes, code } = reward;
    if (codes && (await servePool(context, score, codes))) nextLook.delete(reward);
    if (code) await serveFromSite(context, score, code);
  }
}

/** Gives a player the codes that they are owed, if it `mayGive`, and lists their rewards. */
export async function settleRewards(
  context: Context,
  player: string,
  mayGive: boolean,
): Promise<EarnedReward[]> {
  let all = await earnedBy(context, player);
  const owed = all.filter(({ status }) => mayGive && OWED.includes(status));
  for (const earned of owed) {
    const { codes, code } = rewardFor(context, earned.score) ?? {};
    if (codes) await giveFromPool(context, earned, codes);
    if (code && earned.status === 'pending') await giveFromSite(context, earned, code);
  }
  if (owed.length) all = await earnedBy(context, player);

  return all.map((earned) => ({
    score: earned.score,
    label: earned.label ? JSON.parse(earned.label) : rewardFor(context, earned.score)?.label,
    status: earned.status,
    code: earned.code ?? undefined,
  }));
}
