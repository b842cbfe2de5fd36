// Counters that all servers of a contest share, such as a network's codes for one day.
import type { Context } from './context.js';
import { digest } from './digest.js';

/** How often something may happen until a moment, when the count starts afresh. */
export interface Quota {
  /** What is counted, such as `['codes', network]`. Only a digest of it is stored. */
  of: unknown[];
  limit: number;
  until: number;
}

/** The end of the window of `ms` milliseconds that is under way. */
export const windowEnd = ({ now }: Context, ms: number): number => (Math.floor(now / ms) + 1) * ms;

const nameOf = ({ config }: Context, of: Quota['of']) => digest(config.id, ...of);

const keyOf = async (context: Context, { of, until }: Quota) => ({
  name: await nameOf(context, of),
  expires_at: until,
});

/** Counts one more, unless that would pass the limit. Says whether it did. */
export async function takeQuota(context: Context, quota: Quota): Promise<boolean> {
  if (!quota.limit) return false;
  const counted = await context.db
    .insertInto('arcade_quotas')
    .values({ ...(await keyOf(context, quota)), used: 1 })
    .onConflict((conflict) =>
      conflict
        .columns(['name', 'expires_at'])
        .doUpdateSet((row) => ({ used: row('arcade_quotas.used', '+', 1) }))
        .where('arcade_quotas.used', '<', quota.limit),
    )
    .returning('used')
    .executeTakeFirst();
  return !!counted;
}

/** Takes back one `takeQuota`. */
export async function refundQuota(context: Context, quota: Quota): Promise<void> {
  const key = await keyOf(context, quota);
  await context.db
    .updateTable('arcade_quotas')
    .set((row) => ({ used: row('used', '-', 1) }))
    .where((is) => is.and(key))
    .execute();
}

/** Whether the limit is reached. */
export async function isUsedUp(context: Context, quota: Quota): Promise<boolean> {
  const key = await keyOf(context, quota);
  const row = await context.db
    .selectFrom('arcade_quotas')
    .select('used')
    .where((is) => is.and(key))
    .executeTakeFirst();
  return (row?.used ?? 0) >= quota.limit;
}

/** Deletes every count of something. */
export async function forgetQuota(context: Context, of: Quota['of']): Promise<void> {
  const name = await nameOf(context, of);
  await context.db.deleteFrom('arcade_quotas').where('name', '=', name).execute();
}
