import type { Context } from './context.js';

/** Servers' clocks differ, and an expired row does no harm for this long. */
const KEEP_MS = 3_600_000;

const EXPIRING = ['arcade_quotas', 'arcade_sign_ups', 'arcade_sessions'] as const;

/** Deletes what has expired: counts, addresses that nobody confirmed, and the dashboard's sessions. */
export async function deleteExpired({ db, now }: Context): Promise<void> {
  for (const table of EXPIRING) {
    const before = now - KEEP_MS;
    // It looks first, since a delete would wait for a SQLite file's lock even with nothing to do.
    const expired = db.selectFrom(table).select('expires_at').where('expires_at', '<', before);
    if (!(await expired.limit(1).executeTakeFirst())) continue;
    await db.deleteFrom(table).where('expires_at', '<', before).execute();
  }
}
