import type { ContestRules } from '../engine/contest/protocol.js';
import type { Context } from './context.js';

type Moment = Pick<Context, 'config' | 'now'>;

/** Whether a game may begin. */
export function statusOf({ config, now }: Moment): ContestRules['status'] {
  if (now < config.opensAt) return 'upcoming';
  return now < config.closesAt ? 'open' : 'closed';
}

/** The name of the leaderboard that is shown. Once a contest has closed, it is the last one. */
export const currentPeriod = ({ config, now }: Moment): string =>
  config.calendar.spanAt(config.period, Math.min(now, config.closesAt - 1)).name;

/** When a daily or weekly leaderboard began. */
export const periodStart = ({ config }: Moment, period: string): number | undefined =>
  config.calendar.spanNamed(period).start || undefined;

/** Whether a leaderboard ranks no more entries. Without one, whether the whole contest is over. */
export function isFinal({ config, now }: Moment, period = 'all-time'): boolean {
  return now >= Math.min(config.calendar.spanNamed(period).end, config.closesAt) + config.graceMs;
}
