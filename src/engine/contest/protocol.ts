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
  /** When the daily or weekly leaderboard that is shown began. After the close, that is the last one. */
  periodStart?: number;
  /** When a daily or weekly leaderboard starts afresh. */
  resetsAt?: number;
  /** Whether everybody gets the same seed today. */
  dailySeed: boolean;
  /** How many games a player may begin, if that is limited, and when they come back. */
  attempts?: { count: number; period: Period; resetsAt?: number };
  /** How long a game may be paused in all, if that is limited. */
  maxPauseMs?: number;
  /** The scores that earn a reward, lowest first. */
  rewards: OfferedReward[];
  /** The most characters of a name. */
  maxNameLength: number;
  /** The contest has closed and takes no more entries, so its results and names are fixed. */
  final?: true;
  /** Players sign up with an e-mail address, accept the `terms` at this address, and may opt in. */
  signUp?: { terms: string; optIns: Readonly<Record<string, LocalText>> };
}

/** One text, or one for each language, as in `{ en: 'A mug', de: 'Eine Tasse' }`. */
export type LocalText = string | Readonly<Record<string, string>>;

/** What a page calls a reward. */
export type RewardLabel = LocalText;

/** A reward as every visitor sees it. */
export interface OfferedReward {
  /** The score that earns it, which also tells it from the contest's other rewards. */
  score: number;
  label?: RewardLabel;
  /** Above 0 and below 1, if a game that reaches the score wins it only by luck. */
  chance?: number;
  /** It cannot be had now: its codes have run out, or today's have. */
  soldOut?: true;
  /** When it can be had again, if only today's have run out. */
  backAt?: number;
}

/** A reward whose score a game reached, without winning it. Another game may. */
export interface MissedReward {
  score: number;
  reason: 'no-luck' | 'none-left-today';
}

/** A reward that a player has earned. */
export interface EarnedReward {
  /** The score that earns it, which also tells it from the contest's other rewards. */
  score: number;
  label?: RewardLabel;
  /**
   * A `pending` code could not be had yet, and each later request tries again. A `held` one waits
   * for the organiser, since the player's network has had its codes for the day.
   */
  status: 'given' | 'pending' | 'held' | 'sold-out';
  code?: string;
}

/** What only the player who asks is told. */
export interface ContestPlayer {
  /** Missing until one is given. */
  name?: string;
  /** Whether the sign-in or the organiser gave the name, or the results are final. The page then asks for none. */
  nameFixed: boolean;
  /** The best score on the current leaderboard, and its rank. */
  best?: number;
  rank?: number;
  /** Missing if attempts are not limited, and after the close. */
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
  /** The first ten, or as many as `rows` asked for. */
  top: LeaderboardRow[];
  /** The player's own row and two on either side, without those that are in `top`. */
  around: LeaderboardRow[];
  /** The rows cannot be watched or raced yet: on a daily seed, a puzzle's replay is its solution. */
  replaysHidden?: true;
}

/** The most rows that a page can ask for. */
export const MAX_ROWS = 100;

/** For each action, the fields of its request and of its answer. */
export interface ContestActions {
  /** All that a page shows. `me` is missing for a visitor who has yet to sign in or up. A GET does this too. */
  read: {
    request: { rows?: number; nonce?: string };
    answer: {
      rules: ContestRules;
      standings: Standings;
      me?: ContestPlayer;
      /** Whether a `start` with that `nonce` has used up one of the attempts that the player has now. */
      spent?: boolean;
    };
  };
  /** A text that changes within a second of the leaderboard. It is cheap to ask often. */
  poll: { request: object; answer: { version: string } };
  /** Spends an attempt and starts its clock, so it is sent when play begins. */
  start: {
    /**
     * `nonce` is random, new for each game and of the same form as a key. The same one gets the same
     * attempt again. With `unplayed`, that attempt gets a new seed and clock, but only once.
     */
    request: { nonce: string; unplayed?: boolean };
    answer: { attempt: string; seed: Seed; rules: ContestRules; me: ContestPlayer };
  };
  /** Earns the reward for `score` in mid-game, by a share code of the game so far. The game goes on. */
  claim: {
    request: { attempt: string; score: number; replay: string };
    answer: { missed: MissedReward[]; me: ContestPlayer };
  };
  /** Ends an attempt with its share code, finished or not, and earns every reward that it reaches. The entry's id is the attempt's. */
  enter: {
    request: { attempt: string; replay: string };
    answer: {
      score: number;
      /** It came after its leaderboard was final. It is kept, but not ranked. */
      late: boolean;
      /** When the day or week that it counts for began. Missing for an all-time leaderboard. */
      periodStart?: number;
      /** Whether that is the leaderboard that is shown now. */
      current: boolean;
      missed: MissedReward[];
      me: ContestPlayer;
    };
  };
  /** Sets or corrects the name on all of the player's entries, earlier ones too. */
  name: { request: { name: string }; answer: { me: ContestPlayer } };
  /** The share code of an entry, to watch or to race, and its player's name. */
  watch: { request: { entry: string }; answer: { replay: string; name?: string } };
  /** Mails a code of six digits, in place of any earlier one for this key. It accepts the terms. */
  'sign-up': {
    request: {
      email: string;
      /** The sentence by which the terms were accepted, as it was shown. */
      consent: string;
      /** The names of the opt-ins that were ticked. */
      optIns: string[];
      /** The page's language, for mails and for the opt-ins' wording. */
      lang?: string;
      /** The rules' `signUp` that was shown, as JSON. If the server now has another, it refuses. */
      form?: string;
    };
    answer: { expiresAt: number };
  };
  /** Takes the mailed code. From then on, this key is the address's player. */
  confirm: { request: { code: string }; answer: { me: ContestPlayer } };
  /** Parts this key from its address, as on a shared device. */
  'sign-out': { request: object; answer: { signedOut: true } };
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

/** Why a request is refused. It may pass later after `unavailable`, `sign-in`, or with `retryAfterMs`. */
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
  | 'piloted'
  | 'copied'
  | 'too-fast'
  | 'paused-too-long'
  | 'not-earned'
  | 'name-empty'
  | 'name-too-long'
  | 'name-refused'
  | 'name-fixed'
  | 'unknown-entry'
  | 'bad-email'
  | 'form-changed'
  | 'too-many-mails'
  | 'wrong-code'
  | 'code-expired'
  | 'no-dashboard'
  | 'password-needed'
  | 'wrong-password'
  | 'not-allowed'
  | 'call-failed';

/** The body of a response with any other status. */
export interface ContestRefusal {
  refused: RefusalCode;
  /** The cause in English, for the developer. A visitor is shown a sentence for the code. */
  reason: string;
  /** With `too-many-requests`, `too-many-mails` and `too-fast`: how long to wait. */
  retryAfterMs?: number;
}
