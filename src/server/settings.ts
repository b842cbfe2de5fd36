import type { Period, RewardLabel } from '../engine/contest/protocol.js';
import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import type { DatabaseSetting } from './database/connect.js';

type MaybeLater<Value> = Value | Promise<Value>;

/** A player of the site's own sign-in. */
export interface SitePlayer {
  /** Never shown to other players. */
  id: string | number;
  /** Shown on the leaderboard. Without it, the player is asked for one. */
  name?: string | null;
}

/** What the site's function is told when a player has earned a reward. */
export interface RewardRequest {
  /** The same whenever this player's reward is asked for again, after a failure: an idempotency key. */
  id: string;
  player: string;
  /** The score that earns the reward. */
  score: number;
}

/** What reaching a score earns, once a player. It has either `codes` or `code`. */
export interface Reward {
  /** The least score that earns it. It also tells the reward from the others, so another score is another reward. */
  score: number;
  /** What the page calls it, such as "10% off", or that by language. The first stands in for a missing one. */
  label?: RewardLabel;
  /** A pool. Each code is given once, in this order. */
  codes?: readonly string[];
  /** Makes a code, or returns nothing when there are no more. If it throws, it is asked again later. */
  code?: (request: RewardRequest) => MaybeLater<string | null | undefined>;
}

/** How much a request may ask of a contest. Rates are counted in each process. */
export interface ContestLimits {
  /** The most bytes of a request's body. 1,000,000 unless given. */
  bodyBytes: number;
  /** The most characters of a name. 24 unless given. */
  nameLength: number;
  /** The most requests a minute from one player. 120 unless given. */
  playerRate: number;
  /** The most requests a minute from one address. 1,200 unless given. */
  addressRate: number;
}

/** What `createContest` takes. Only `game` is needed. */
export interface ContestSettings<K extends Kinds = Kinds> {
  game: Game<K>;
  /** The rules, which the page is sent and every entry is verified by. */
  options?: NoInfer<Omit<StartOptions<K>, 'seed'>>;
  /** A SQLite file's path, a `postgres://` address or a Kysely instance. `contest.sqlite` if left out. */
  database?: DatabaseSetting;
  /** Tells this contest from others in the same database. The game's id unless given. */
  id?: string;
  /** How often the leaderboard starts afresh. `all-time` unless given. A week begins on Monday. */
  period?: Period;
  /** Where days begin, and where `opens` and `closes` are read. `UTC` unless given. */
  timeZone?: string;
  /** When the first game may begin, such as `'2027-03-01 09:00'`. */
  opens?: Date | string;
  /** When no more games may begin. */
  closes?: Date | string;
  /** How long after its end a leaderboard still ranks games that began in time. An hour unless given. */
  graceMs?: number;
  /** How many games a player may begin in each `attemptsPeriod`. */
  attempts?: number;
  /** How often attempts come back. As `period` unless given. */
  attemptsPeriod?: Period;
  /** Gives everybody the same seed for a day. */
  dailySeed?: boolean;
  /** How long a game may be paused in all. No limit unless given. */
  maxPauseMs?: number;
  rewards?: readonly Reward[];
  /** Finds the signed-in player of a request. With it, nobody plays anonymously. */
  player?: (request: Request) => MaybeLater<SitePlayer | null | undefined>;
  /** Whether a name that a player typed may be shown. */
  checkName?: (name: string) => MaybeLater<boolean>;
  /** Other sites whose pages may use the contest, such as `'https://blog.example.com'`. */
  origins?: readonly string[];
  /** Finds the visitor's network address. The last in `X-Forwarded-For` unless given. */
  address?: (request: Request) => string | null | undefined;
  limits?: Partial<ContestLimits>;
  /** Hears of failures of the database and of the site's functions. `console.error` unless given. */
  onError?: (error: unknown) => void;
  /** The time, for tests. `Date.now` unless given. */
  now?: () => number;
}
