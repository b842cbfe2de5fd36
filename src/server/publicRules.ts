import type { ContestRules } from '../engine/contest/protocol.js';
import type { Context } from './context.js';
import { offerOf } from './rewards/offer.js';
import { currentPeriod, isFinal, periodStart, statusOf } from './schedule.js';
import { formOf } from './signUp/consents.js';
import type { Rules } from './storedRules.js';

const ifFinite = (time: number) => (Number.isFinite(time) ? time : undefined);

/** What every visitor is told of a contest. */
export async function publicRules(context: Context, { options }: Rules): Promise<ContestRules> {
  const { config, now } = context;
  const { period, attempts, attemptsPeriod, calendar, closesAt, signUp } = config;
  const resetOf = (each: typeof period) => {
    const { end } = calendar.spanAt(each, now);
    return end < closesAt ? end : undefined;
  };
  return {
    game: config.game.id,
    options,
    status: statusOf(context),
    now,
    opensAt: ifFinite(config.opensAt),
    closesAt: ifFinite(closesAt),
    period,
    timeZone: config.timeZone,
    periodStart: periodStart(context, currentPeriod(context)),
    resetsAt: resetOf(period),
    dailySeed: config.dailySeed,
    attempts: attempts
      ? { count: attempts, period: attemptsPeriod, resetsAt: resetOf(attemptsPeriod) }
      : undefined,
    maxPauseMs: config.maxPauseMs,
    rewards: await Promise.all(config.rewards.map((reward) => offerOf(context, reward))),
    maxNameLength: config.limits.nameLength,
    final: isFinal(context) || undefined,
    signUp: signUp && formOf(signUp),
  };
}
