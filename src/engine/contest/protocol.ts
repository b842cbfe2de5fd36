// What a page and a contest's handler say to each other. Every request is a POST of one JSON
// object to one path. Each may be sent again: the second changes nothing. Times are as `Date.now()`.
import type { Seed } from '../core/random.js';

/**
 * What a move counts for in a game without a clock. It is so held to 100 moves a second, three
 * times what a held key repeats.
 */
export const MOVE_MS = 10;

/** How often a leaderboard, or a player's attempts, start afresh. */
export type Period = 'all-time' | 'daily' | 'weekly';

/** What is the same for every player. */
export interface ContestRules {
  /** The game's id. */
  game: string;
  /** What to start the game with, and nothing beside it but the seed. May name a preset. */
  options: object;
  /** Whether a game may begin now, by the server's clock. */
  status: 'upcoming' | 'open' | 'closed';
  /** The server's time, to count down from: a device's own clock may be wrong. */
  now: number;
  opensAt?: number;
  closesAt?: number;
  period: Period;
  timeZone: string;
  /** When a daily or weekly leaderboard starts afresh. */
  resetsAt?: number;
  /** Whether everybody gets the same seed today. */
  dailySeed: boolean;
  /** How many games a player may begin, if that is limited, and when they come back. */
  attempts?: { count: number; period: Period; resetsAt?: number };
  /** How long a game may be paused in all, if that is limited. */
  maxPauseMs?: number;
  /** The scores that earn a reward, lowest first. */
  rewards: { score: number; label?: RewardLabel }[];
  /** The most characters of a name. */
  maxNameLength: number;
}

/** What a page calls a reward: one text, or one for each language, as in `{ en: 'A mug', de: 'Eine Tasse' }`. */
export type RewardLabel = string | Readonly<Record<string, string>>;

/** A reward that a player has earned. */
export interface EarnedReward {
  /** The score that earns it, which also tells it from the contest's other rewards. */
  score: number;
  label?: RewardLabel;
  /** A `pending` code could not be had yet. Each later request tries again. */
  status: 'given' | 'pending' | 'sold-out';
  code?: string;
}

/** What only the player who asks is told. */
export interface ContestPlayer {
  /** Missing until one is given. */
  name?: string;
  /** Whether the name comes from the site's sign-in, so that the page does not ask for one. */
  nameFixed: boolean;
  /** The best score on the current leaderboard, and its rank. */
  best?: number;
  rank?: number;
  /** Missing if attempts are not limited. */
  attemptsLeft?: number;
  rewards: EarnedReward[];
}

/** One player's best on a leaderboard. */
export interface LeaderboardRow {
  /** Names the entry, for `watch`. It tells nothing of the player. */
  entry: string;
  /** Equal scores share a rank, and the earlier entry is listed first. */
  rank: number;
  /** Missing while the player has given none. */
  name?: string;
  score: number;
  /** Whether this is the player who asks. */
  me: boolean;
}

/** The current leaderboard, as one player sees it. */
export interface Standings {
  /** How many players are on it. */
  players: number;
  /** The first ten. */
  top: LeaderboardRow[];
  /** The player's own row and two on either side, without those that are in `top`. */
  around: LeaderboardRow[];
}

/** For each action, the fields of its request and of its answer. */
export interface ContestActions {
  /** All that a page shows. `me` is missing for a visitor who has yet to sign in. A GET does this too. */
  read: {
    request: object;
    answer: { rules: ContestRules; standings: Standings; me?: ContestPlayer };
  };
  /** Spends an attempt and starts its clock, so it is sent when play begins. */
  start: {
    /** `nonce` is random, new for each game and of the same form as a key. */
    request: { nonce: string };
    answer: { attempt: string; seed: Seed; rules: ContestRules; me: ContestPlayer };
  };
  /** Earns the reward for `score` in mid-game, by a share code of the game so far. The game goes on. */
  claim: {
    request: { attempt: string; score: number; replay: string };
    answer: { me: ContestPlayer };
  };
  /** Ends an attempt with its share code, finished or not, and earns every reward that it reaches. */
  enter: {
    request: { attempt: string; replay: string };
    /** A `late` entry came after its leaderboard was final. It is kept, but not ranked. */
    answer: { score: number; late: boolean; me: ContestPlayer };
  };
  /** Sets or corrects the name on all of the player's entries, earlier ones too. */
  name: { request: { name: string }; answer: { me: ContestPlayer } };
  /** The share code of a leaderboard's row, to watch or to race. */
  watch: { request: { entry: string }; answer: { replay: string } };
}

/** What a page can ask of a contest. */
export type ContestAction = keyof ContestActions;

/** The body of a request. */
export type ContestRequest<Action extends ContestAction = ContestAction> = {
  [Each in Action]: ContestActions[Each]['request'] & {
    action: Each;
    /** An anonymous player's secret, which the page draws once and keeps: 20 to 100 of `A-Za-z0-9_-`. */
    key?: string;
  };
}[Action];

/** The body of a response with status 200. */
export type ContestAnswer<Action extends ContestAction> = ContestActions[Action]['answer'];

/** Why a request is refused. Only `too-many-requests`, `unavailable` and `sign-in` can pass by themselves. */
export type RefusalCode =
  | 'bad-request'
  | 'too-large'
  | 'other-origin'
  | 'too-many-requests'
  | 'unavailable'
  | 'sign-in'
  | 'banned'
  | 'not-open'
  | 'closed'
  | 'no-attempts'
  | 'unknown-attempt'
  | 'attempt-used'
  | 'bad-replay'
  | 'too-fast'
  | 'paused-too-long'
  | 'not-earned'
  | 'name-empty'
  | 'name-too-long'
  | 'name-refused'
  | 'unknown-entry';

/** The body of a response with any other status. */
export interface ContestRefusal {
  refused: RefusalCode;
  /** The cause in English, for the developer. A visitor is shown a sentence for the code. */
  reason: string;
  /** With `too-many-requests`: how long to wait. */
  retryAfterMs?: number;
}
