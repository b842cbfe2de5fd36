// How the dashboard writes numbers, times and names.
import { inLanguage } from '../../engine/contest/localText.js';
import type { Winner } from '../../engine/contest/organiser.js';
import type { OfferedReward } from '../../engine/contest/protocol.js';

const LOCALE = 'en-GB';

export const numberText = (value: number): string => value.toLocaleString(LOCALE);

/** A number with its noun: `1 player`, `1,200 players`. */
export const countText = (count: number, noun: string): string =>
  `${numberText(count)} ${noun}${count === 1 ? '' : 's'}`;

/** A moment on the contest's own clocks. */
export const momentText = (moment: string | number, timeZone: string): string =>
  new Date(moment).toLocaleString(LOCALE, { dateStyle: 'medium', timeStyle: 'short', timeZone });

/** A day such as `2027-03-01`, which is in the contest's time zone already. */
export const dayText = (day: string, more?: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString(LOCALE, {
    day: 'numeric',
    month: 'short',
    timeZone: 'UTC',
    ...more,
  });

/** A day with its weekday and year. */
export const fullDayText = (day: string): string =>
  dayText(day, { weekday: 'short', year: 'numeric' });

/** A leaderboard by its name: `all-time`, `overall`, a day, or the first and last days of a week. */
export function periodText(period: string): string {
  if (period === 'all-time' || period === 'overall') return 'The whole contest';
  const [first = period, last] = period.split('/');
  return last ? `${dayText(first)} to ${dayText(last, { year: 'numeric' })}` : fullDayText(first);
}

export function durationText(ms: number): string {
  const seconds = Math.round(ms / 1000);
  const minutes = Math.floor(seconds / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return minutes ? `${minutes} min ${seconds % 60} s` : `${seconds} s`;
}

/** What to call a player, who may have given no name. */
export const nameOf = ({ name, email }: Winner): string => name ?? email ?? 'Unnamed player';

/** What to call the reward for a score, among those of the contest. */
export function rewardText(rewards: OfferedReward[], score: number): string {
  const { label } = rewards.find((reward) => reward.score === score) ?? {};
  return label ? inLanguage(label) : `Reward for ${numberText(score)}`;
}
