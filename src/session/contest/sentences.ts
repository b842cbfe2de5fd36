// What a visitor is told of a contest. Each is a label, and never a server's or a parser's words.
import { inLanguage } from '../../engine/contest/localText.js';
import type { ContestRules, RewardLabel } from '../../engine/contest/protocol.js';
import type { contestEnglish } from '../../looks/labels/contestEnglish.js';
import type { Label } from '../../looks/labels/labels.js';
import type { Trouble } from './ask.js';
import type { ContestState } from './contest.js';
import type { Receipt } from './localData.js';

type Sentences = Partial<Record<Trouble | 'delayed', keyof typeof contestEnglish>>;

const TROUBLES: Sentences = {
  'sign-in': 'signIn',
  banned: 'banned',
  closed: 'contestClosed',
  'no-attempts': 'noAttempts',
  'name-empty': 'nameEmpty',
  'name-too-long': 'nameTooLong',
  'name-refused': 'nameRefused',
  'name-fixed': 'nameFixed',
  'unknown-entry': 'entryGone',
};

const ENTRY_TROUBLES: Sentences = {
  'sign-in': 'entryNeedsSignIn',
  banned: 'banned',
  'paused-too-long': 'entryPausedTooLong',
  delayed: 'entryDelayed',
  piloted: 'entryNotOwn',
  copied: 'entryNotOwn',
};

const localeOf = (label: Label) => label('lang') || undefined;

/** A moment in the visitor's own time zone. */
const timeText = (label: Label, moment: number) =>
  new Date(moment).toLocaleString(localeOf(label), {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });

const DAY_MS = 86_400_000;

/** The day or the week that began at a moment, as the contest's own calendar has it. */
export function periodText(
  label: Label,
  { period, timeZone }: ContestRules,
  start: number,
): string {
  const days = new Intl.DateTimeFormat(localeOf(label), {
    month: 'long',
    day: 'numeric',
    timeZone,
  });
  return period === 'weekly' ? days.formatRange(start, start + 6.5 * DAY_MS) : days.format(start);
}

/** A moment, unless the contest will have ended by then. */
const beforeClose = ({ closesAt = Infinity }: ContestRules, moment = Infinity) =>
  moment < closesAt ? moment : undefined;

function durationText(label: Label, ms: number) {
  const [unit, size] = ms && ms % 60_000 === 0 ? ['minute', 60_000] : ['second', 1000];
  const format = { style: 'unit', unit, unitDisplay: 'long' } as const;
  return Math.floor(ms / size).toLocaleString(localeOf(label), format);
}

/** Why a request failed. */
export const troubleText = (label: Label, trouble: Trouble): string =>
  label(TROUBLES[trouble] ?? 'contestUnreachable');

/** What keeps the player from beginning a game, for as long as the rules say. */
export function barReason({ rules, me, trouble }: ContestState): Trouble | undefined {
  if (rules?.status === 'upcoming') return 'not-open';
  if (rules?.status === 'closed') return 'closed';
  if (trouble === 'banned') return trouble;
  if (rules?.signUp && !me) return 'sign-in';
  return me?.attemptsLeft === 0 ? 'no-attempts' : undefined;
}

/** When a contest opens or ends, or that it has. */
export function scheduleText(label: Label, { rules }: ContestState): string | undefined {
  const { status, opensAt, closesAt } = rules ?? {};
  if (status === 'closed') return label('contestClosed');
  if (status === 'upcoming' && opensAt) return label('opensAt', { time: timeText(label, opensAt) });
  return closesAt ? label('closesAt', { time: timeText(label, closesAt) }) : undefined;
}

/** When a daily or weekly leaderboard is emptied. */
export function resetText(label: Label, { rules }: ContestState): string | undefined {
  const resetsAt = rules?.status === 'open' && beforeClose(rules, rules.resetsAt);
  return resetsAt ? label('resetsAt', { time: timeText(label, resetsAt) }) : undefined;
}

/** Why no game can begin now, if that is so. */
export function obstacleText(label: Label, state: ContestState): string | undefined {
  const { rules, me } = state;
  const obstacle = barReason(state) ?? state.trouble ?? (rules && !me ? 'sign-in' : undefined);
  // The form says what to do.
  if (obstacle === 'sign-in' && rules?.signUp) return undefined;
  if (obstacle === 'not-open') return scheduleText(label, state);
  const returnsAt =
    obstacle === 'no-attempts' && rules && beforeClose(rules, rules.attempts?.resetsAt);
  if (returnsAt) return label('attemptsReturn', { time: timeText(label, returnsAt) });
  return obstacle && troubleText(label, obstacle);
}

/** How many more games the player may begin, if that is limited and there are any. */
export const attemptsText = (label: Label, { me }: ContestState): string | undefined =>
  me?.attemptsLeft ? label('attemptsLeft', { count: me.attemptsLeft }) : undefined;

/** The limit on pausing, if there is one. */
export function pauseText(label: Label, { rules }: ContestState): string | undefined {
  if (rules?.maxPauseMs === undefined) return undefined;
  return label('pauseLimit', { time: durationText(label, rules.maxPauseMs) });
}

/** A reward's name in the language of the labels. */
export const rewardName = (label: Label, names: RewardLabel = {}): string =>
  inLanguage(names, localeOf(label)) || label('reward');

/** The lowest reward that the player can still earn or, if today's are all gone, when one is back. */
export function nextRewardText(label: Label, state: ContestState): string | undefined {
  const { rules, me } = state;
  const barredBy = barReason(state);
  if (!rules || (barredBy && barredBy !== 'not-open' && barredBy !== 'sign-in')) return undefined;
  const open = rules.rewards.filter(({ score }) => !me?.rewards.some((own) => own.score === score));
  const next =
    open.find(({ soldOut }) => !soldOut) ?? open.find(({ backAt }) => beforeClose(rules, backAt));
  if (!next) return undefined;
  const { score, chance, soldOut, backAt = 0 } = next;
  const reward = rewardName(label, next.label);
  if (soldOut) return label('rewardBack', { reward, time: timeText(label, backAt) });
  return label(chance ? 'nextChance' : 'nextReward', { score, reward });
}

/** The player's rank, with their best unless that is the score which is on show. */
export function rankText(label: Label, { me, standings }: ContestState, shown?: number) {
  const { rank, best } = me ?? {};
  if (rank === undefined || best === undefined) return undefined;
  const players = Math.max(standings?.players ?? 0, rank);
  return label(best === shown ? 'yourRank' : 'yourBestRank', { rank, best, players });
}

/** An entry's status. One that counts for the current leaderboard has no text: its rank is shown instead. */
function entryStatusText(
  label: Label,
  { rules }: ContestState,
  receipt: Receipt,
): string | undefined {
  const { status, trouble, periodStart } = receipt;
  const period = rules && periodStart && periodText(label, rules, periodStart);
  const cause = trouble && ENTRY_TROUBLES[trouble];
  if (status === 'sending') return label('entrySending');
  if (status === 'refused') return label(cause ?? 'entryRefused');
  if (status === 'waiting') {
    return label(cause ?? (rules?.maxPauseMs === undefined ? 'entryKept' : 'entryUrgent'));
  }
  if (status === 'late') return period ? label('entryLateFor', { period }) : label('entryLate');
  return period && periodStart !== rules.periodStart
    ? label('entryCountedFor', { period })
    : undefined;
}

/** What became of the game that has just ended. */
export function receiptText(label: Label, state: ContestState, receipt: Receipt): string {
  return (
    entryStatusText(label, state, receipt) ??
    rankText(label, state, receipt.score) ??
    label('entryCounted')
  );
}

/** What became of a game whose end the player did not see. */
export function unseenText(label: Label, state: ContestState): string | undefined {
  const { unseen } = state;
  if (unseen?.score === undefined) return unseen && entryStatusText(label, state, unseen);
  const { score } = unseen;
  const fate = entryStatusText(label, state, unseen);
  return fate ? `${label('lastGame', { score })} ${fate}` : label('lastGameCounted', { score });
}
