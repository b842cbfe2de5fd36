// What a visitor is told of a contest. Each is a label, and never a server's or a parser's words.
import type { RewardLabel } from '../../engine/contest/protocol.js';
import type { contestEnglish } from '../../looks/labels/contestEnglish.js';
import type { Label } from '../../looks/labels/labels.js';
import { isPassing, type Trouble } from './ask.js';
import type { ContestState, Receipt } from './contest.js';

type Sentences = Partial<Record<Trouble, keyof typeof contestEnglish>>;

const TROUBLES: Sentences = {
  'sign-in': 'signIn',
  banned: 'banned',
  closed: 'contestClosed',
  'no-attempts': 'noAttempts',
  'name-empty': 'nameEmpty',
  'name-too-long': 'nameTooLong',
  'name-refused': 'nameRefused',
  'unknown-entry': 'entryGone',
};

const ENTRY_TROUBLES: Sentences = {
  'sign-in': 'entryNeedsSignIn',
  banned: 'banned',
  'paused-too-long': 'entryPausedTooLong',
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

function durationText(label: Label, ms: number) {
  const [unit, size] = ms && ms % 60_000 === 0 ? ['minute', 60_000] : ['second', 1000];
  const format = { style: 'unit', unit, unitDisplay: 'long' } as const;
  return Math.floor(ms / size).toLocaleString(localeOf(label), format);
}

/** Why a request failed. */
export const troubleText = (label: Label, trouble: Trouble): string =>
  label(TROUBLES[trouble] ?? 'contestUnreachable');

/** What keeps the player from beginning a game, for as long as the rules say. */
export function barOf({ rules, me, trouble, isOwedGame }: ContestState): Trouble | undefined {
  if (rules?.status === 'upcoming') return 'not-open';
  if (rules?.status === 'closed') return 'closed';
  if (trouble === 'banned') return trouble;
  return me?.attemptsLeft === 0 && !isOwedGame ? 'no-attempts' : undefined;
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
  if (rules?.status !== 'open' || !rules.resetsAt) return undefined;
  return label('resetsAt', { time: timeText(label, rules.resetsAt) });
}

/** Why no game can begin now, if that is so. */
export function obstacleText(label: Label, known: ContestState): string | undefined {
  const { rules, me } = known;
  const obstacle = barOf(known) ?? known.trouble ?? (rules && !me ? 'sign-in' : undefined);
  if (obstacle === 'not-open') return scheduleText(label, known);
  const returnsAt = obstacle === 'no-attempts' && rules?.attempts?.resetsAt;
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

/** A reward's name in the language of the labels: `pt-BR`, else `pt`, else the first that it has. */
export function rewardName(label: Label, names: RewardLabel = {}): string {
  if (typeof names === 'string') return names;
  const { baseName, language } = new Intl.Locale(localeOf(label) ?? 'en');
  return names[baseName] ?? names[language] ?? Object.values(names)[0] ?? label('reward');
}

/** The lowest reward that the player has yet to earn. */
export function nextRewardText(label: Label, { rules, me }: ContestState): string | undefined {
  const isEarned = (score: number) => me?.rewards.some((earned) => earned.score === score);
  const next = rules?.rewards.find(({ score }) => !isEarned(score));
  if (!next || rules?.status === 'closed') return undefined;
  return label('nextReward', { score: next.score, reward: rewardName(label, next.label) });
}

/** What became of a game's entry. It has no receipt while it is on its way. */
export function receiptText(label: Label, known: ContestState, receipt: Receipt | undefined) {
  if (!receipt) return label('entrySending');
  if ('trouble' in receipt) {
    const { trouble } = receipt;
    return label(ENTRY_TROUBLES[trouble] ?? (isPassing(trouble) ? 'entryKept' : 'entryRefused'));
  }
  if (receipt.late) return label('entryLate');
  const { rank, best } = known.me ?? {};
  // The game was played for a leaderboard that has since given way to the next.
  if (rank === undefined || best === undefined) return label('entryCounted');
  return label(best > receipt.score ? 'yourBestRank' : 'yourRank', {
    rank,
    best,
    players: Math.max(known.standings?.players ?? 0, rank),
  });
}
