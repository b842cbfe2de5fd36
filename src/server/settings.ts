import type { LocalText, Period, RewardLabel } from '../engine/contest/protocol.js';
import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import type { Weekday } from './calendar.js';
import type { DatabaseSetting } from './database/setting.js';

type MaybeLater<Value> = Value | Promise<Value>;

/** A Fetch API handler. It never rejects. */
export type Handler = (request: Request) => Promise<Response>;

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
  /** A pool, such as the lines of a file. Each code is given once, in this order. */
  codes?: readonly string[];
  /** Makes a code, or returns nothing when there are no more. If it throws, it is asked again later. */
  code?: (request: RewardRequest) => MaybeLater<string | null | undefined>;
  /** The most that are earned on one day. No limit unless given. */
  perDay?: number;
  /** How likely a game that reaches the score is to win it, above 0 and up to 1. 1 unless given. */
  chance?: number;
}

/** A mail for the site to send. */
export interface Mail {
  to: string;
  subject: string;
  text: string;
  html: string;
}

/** A mail's own words. `{code}` stands for the code, and `{reward}` for a reward's label. */
export interface MailWording {
  subject?: LocalText;
  text?: LocalText;
}

/** How players sign up with an e-mail address. */
export interface SignUpSettings {
  /** The address of the terms, which a player must accept. */
  terms: string;
  /** What else a player may agree to, by a name of yours, such as `{ news: 'Send me offers' }`. */
  optIns?: Readonly<Record<string, LocalText>>;
  /** Sends a mail. If it throws, a visitor is asked to try again, and a reward's mail is sent later. */
  sendMail: (mail: Mail) => unknown;
  /** Your own words for the mail that confirms an address, and for the one with a reward. */
  mails?: { code?: MailWording; reward?: MailWording };
}

/** Who may use the dashboard: whoever has a password of 12 characters or more, or whom the site's sign-in allows. */
export type DashboardSettings =
  { password: string | undefined } | { allow: (request: Request) => MaybeLater<boolean> };

/** What happened, without whom it happened to. */
export type EventDetails =
  | { type: 'sign-up'; optIns: Record<string, boolean> }
  | { type: 'entry'; entry: string; score: number; late: boolean }
  | { type: 'reward'; score: number; code: string }
  | { type: 'erasure' };

/** What `onEvent` hears of. */
export type ContestEvent = EventDetails & {
  /** The same if the event is delivered again, after a failure: an idempotency key. */
  id: string;
  at: Date;
  player: string;
  name?: string;
  /** The confirmed address, with `signUp`. An erasure has none. */
  email?: string;
};

/** How much a request may ask of a contest. Rates are counted in each process. */
export interface ContestLimits {
  /** The most bytes of a request's body. 4,000,000 unless given. */
  bodyBytes: number;
  /** The most characters of a name. 24 unless given. */
  nameLength: number;
  /** The most requests a minute from one player. 120 unless given. */
  playerRate: number;
  /** The most requests a minute from one network, and as many entries again. 1,200 unless given. */
  addressRate: number;
  /** The most codes a day for the anonymous players of one network. More are held. 10 unless given. */
  networkCodes: number;
  /** The most sign-up mails an hour for one network. 60 unless given. */
  networkMails: number;
}

/** What `createContest` takes. Only `game` is needed. */
export interface ContestSettings<K extends Kinds = Kinds> {
  game: Game<K>;
  /** The rules, which the page is sent and every entry is verified by. */
  options?: NoInfer<Omit<StartOptions<K>, 'seed'>>;
  /** A SQLite file's path, a `postgres://` address or a Kysely instance. `contest.sqlite` if left out; `undefined` is an error. */
  database?: DatabaseSetting;
  /** Tells this contest from others in the same database. The game's id unless given. */
  id?: string;
  /** Raise it to change the rules of a contest that has begun, and keep its leaderboard. 1 unless given. */
  rulesVersion?: number;
  /** How often the leaderboard starts afresh. `all-time` unless given. */
  period?: Period;
  /** The day on which weeks begin. `monday` unless given. */
  weekStart?: Weekday;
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
  /** Has players confirm an e-mail address before they play. */
  signUp?: SignUpSettings;
  /** Whether obscene names are refused. `true` unless given. */
  filterNames?: boolean;
  /** Whether a name that a player typed may be shown. It is also asked of the name as it reads. */
  checkName?: (name: string) => MaybeLater<boolean>;
  /** Turns on `<ContestDashboard>`. */
  dashboard?: DashboardSettings;
  /** Hears of each sign-up, entry, reward and erasure. If it throws, it hears of that one again later. */
  onEvent?: (event: ContestEvent) => unknown;
  /** Other sites whose pages may use the contest, such as `'https://blog.example.com'`. */
  origins?: readonly string[];
  /** How many proxies in front of the server each add an address to `X-Forwarded-For`. */
  proxies?: number;
  /** Finds the visitor's network address, where `X-Forwarded-For` does not have it. */
  address?: (request: Request) => string | null | undefined;
  limits?: Partial<ContestLimits>;
  /** Hears of failures of the database and of the site's functions, and of faults in the set-up. `console.error` unless given. */
  onError?: (error: unknown) => void;
  /** The time, for tests. `Date.now` unless given. */
  now?: () => number;
}
