import type { ContestRules } from '../engine/contest/protocol.js';
import type { Context } from './context.js';

const ifFinite = (time: number) => (Number.isFinite(time) ? time : undefined);

/** Whether a game may begin. */
export function statusOf({ config, now }: Context): ContestRules['status'] {
  if (now < config.opensAt) return 'upcoming';
  return now < config.closesAt ? 'open' : 'closed';
}

/** The name of the leaderboard that is shown. Once a contest has closed, it is the last one. */
export const currentPeriod = ({ config, now }: Context): string =>
  config.calendar.spanAt(config.period, Math.min(now, config.closesAt - 1)).name;

/** What every visitor is told of a contest. */
export function rulesOf(context: Context): ContestRules {
  const { config, now } = context;
  const { period, attempts, attemptsPeriod, calendar, closesAt } = config;
  const resetOf = (each: typeof period) => {
    const { end } = calendar.spanAt(each, now);
    return end < closesAt ? end : undefined;
  };
  return {
    game: config.game.id,
    options: config.options,
    status: statusOf(context),
    now,
    opensAt: ifFinite(config.opensAt),
    closesAt: ifFinite(closesAt),
    period,
    timeZone: config.timeZone,
    resetsAt: resetOf(period),
    dailySeed: config.dailySeed,
    attempts: attempts
      ? { count: attempts, period: attemptsPeriod, resetsAt: resetOf(attemptsPeriod) }
      : undefined,
    maxPauseMs: config.maxPauseMs,
    rewards: config.rewards.map(({ score, label }) => ({ score, label })),
    maxNameLength: config.limits.nameLength,
  };
}
