import type { OfferedReward } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import { isUsedUp } from '../quotas.js';
import type { Reward } from '../settings.js';
import { dailyQuota } from './earn.js';
import { queueFor } from './owed.js';
import { codesLeft, hasRunOut, poolOf } from './pools.js';

async function isSoldOut(context: Context, { score, codes }: Reward) {
  if (codes) return !(await codesLeft(context, await poolOf(context, score, codes)));
  // With nobody to ask for, the function could never say that it has codes again.
  return (
    (await hasRunOut(context, score)) &&
    !!(await queueFor(context, score).limit(1).executeTakeFirst())
  );
}

/** A reward as visitors are told of it, with whether it can still be had. */
export async function offerOf(context: Context, reward: Reward): Promise<OfferedReward> {
  const { score, label, chance } = reward;
  const offer = { score, label, chance: chance === 1 ? undefined : chance };
  if (await isSoldOut(context, reward)) return { ...offer, soldOut: true };
  const daily = dailyQuota(context, reward);
  if (!daily || !(await isUsedUp(context, daily))) return offer;
  const backAt = daily.until < context.config.closesAt ? daily.until : undefined;
  return { ...offer, soldOut: true, backAt };
}
