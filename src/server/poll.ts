import { MAX_ROWS } from '../engine/contest/protocol.js';
import type { Context } from './context.js';
import { digest } from './digest.js';
import { ordered } from './leaderboard.js';
import { currentPeriod, statusOf } from './schedule.js';
import { countAll } from './tallies.js';

/** A text that differs whenever a live leaderboard would. */
export async function leaderboardVersion(context: Context): Promise<string> {
  const period = currentPeriod(context);
  const top = await ordered(context, period).limit(MAX_ROWS).execute();
  const rows = top.map(({ entry, name }) => [entry, name]);
  return digest(period, statusOf(context), await countAll(context, period), rows);
}
