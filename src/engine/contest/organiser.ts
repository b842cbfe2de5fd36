// What a contest's organiser can see and do: by its methods on the server, or through the dashboard.
import type { EarnedReward, RewardLabel } from './protocol.js';

/** Whose a record is. */
export interface PlayerFields {
  /** The id from the site's sign-in, or one that the contest made. */
  player: string;
  name?: string;
  /** The confirmed address, with `signUp`. */
  email?: string;
  banned: boolean;
}

/** An entry as the organiser sees it. */
export interface EntryRecord extends PlayerFields {
  entry: string;
  score: number;
  /** The leaderboard: `all-time`, a day, or the first and last days of a week. */
  period: string;
  enteredAt: Date;
  /** How long the game takes at its normal speed. Without a clock, the least that its moves can take. */
  durationMs: number;
  /** From the seed to the entry. */
  elapsedMs: number;
  /** A reason to watch it: it was paused, slowed or sent late or, without a clock, is too quick for a person. */
  oddPace: boolean;
  /** Whether the game was played to its end. */
  finished: boolean;
  /** Whether it came after its leaderboard was final, and so is not ranked. */
  late: boolean;
  hidden: boolean;
}

/** A player's best entry on a leaderboard. */
export interface RankedRecord extends EntryRecord {
  rank: number;
}

/** A reward that was earned, as the organiser sees it. */
export interface RewardRecord extends PlayerFields, Omit<EarnedReward, 'label'> {
  earnedAt: Date;
}

/** What a player agreed to or declined when they signed up. */
export interface Consent {
  /** `terms`, or the name of an opt-in. */
  name: string;
  given: boolean;
  wording: string;
  at: Date;
}

/** A player as the organiser sees them. */
export interface PlayerRecord extends PlayerFields {
  signedUpAt?: Date;
  /** Each answer that they gave, from the first. The last of a name is in force. */
  consents: Consent[];
}

/** Somebody who was drawn. An erased one has no `player`, and only one who has since been banned has `banned`. */
export type Winner = Partial<PlayerFields>;

/** Whom to draw from. */
export interface DrawSettings {
  /** How many winners. 1 unless given. */
  winners?: number;
  /** How many more to draw, in order, for winners who do not answer. None unless given. */
  reserves?: number;
  /** A moment in the day or week to draw from. Now unless given. */
  at?: Date | string;
  /** Draws from every day or week of the contest. */
  overall?: boolean;
  /** The least score that takes part. */
  minScore?: number;
}

/** A draw as it is stored. */
export interface DrawRecord {
  /** The contest's draws are numbered from 1. */
  number: number;
  drawnAt: Date;
  /** The leaderboard that it was drawn from, or `overall`. */
  period: string;
  minScore?: number;
  /** How many players had a chance. */
  entrants: number;
  winners: Winner[];
  reserves: Winner[];
}

/** How many of each thing there were. */
export interface Participation {
  signUps: number;
  /** Players who began their first game. */
  players: number;
  /** Games that were begun. */
  games: number;
  entries: number;
  /** Rewards that were earned. */
  rewards: number;
}

/** How one reward stands. */
export interface RewardStats {
  score: number;
  label?: RewardLabel;
  given: number;
  held: number;
  /** Earned, and still without a code. */
  owed: number;
  /** The codes left in its pool. Missing if a function makes them. */
  left?: number;
}

/** A contest's figures. */
export interface ContestStats {
  total: Participation;
  /** Each day in the contest's time zone, such as `2027-03-01`, from its first activity to its last. */
  days: (Participation & { day: string })[];
  /** The leaderboards that have players, from the newest. `at` selects one in `leaderboard` and `draw`. */
  periods: { period: string; at: Date; players: number }[];
  rewards: RewardStats[];
}

/** Which part of a list to give. All of it unless given. */
export interface Paging {
  limit?: number;
  offset?: number;
}

/** A player's id, which may be a number, or the address that they signed up with. */
export type PlayerKey = string | number;

/** The filter of each list. */
export interface Filters {
  /** `at` is a moment in the day or week that is wanted, such as `'2027-03-01 12:00'`. Now unless given. */
  leaderboard: Paging & { at?: Date | string };
  entries: Paging & { player?: PlayerKey };
  rewards: Paging & { player?: PlayerKey; status?: RewardRecord['status'] };
  /** `search` is a part of a name or an address. */
  players: Paging & { search?: string };
}

/** What the organiser can do. */
export interface Organiser {
  /** Each player's best, from the first. */
  leaderboard(filter?: Filters['leaderboard']): Promise<RankedRecord[]>;
  /** Every entry, from the newest: hidden and late ones too. */
  entries(filter?: Filters['entries']): Promise<EntryRecord[]>;
  /** The rewards that were earned, from the newest. */
  rewards(filter?: Filters['rewards']): Promise<RewardRecord[]>;
  /** The players, with their addresses and consents. */
  players(filter?: Filters['players']): Promise<PlayerRecord[]>;
  /** One of those four lists as the text of a CSV file. */
  csv<List extends keyof Filters>(list?: List, filter?: Filters[List]): Promise<string>;
  /** Participation by day, the leaderboards, and how each reward stands. */
  stats(): Promise<ContestStats>;
  /** An entry's share code, for `<Replay>`. */
  replay(entry: string): Promise<string>;
  /** Takes an entry off the leaderboard, where the player's next best replaces it. `false` undoes it. */
  hide(entry: string, hidden?: boolean): Promise<void>;
  /** Takes a player off every leaderboard and stops them playing. `false` undoes it. */
  ban(player: PlayerKey, banned?: boolean): Promise<void>;
  /** Gives a player a name that they cannot change. */
  rename(player: PlayerKey, name: string): Promise<void>;
  /** Lets a player have their held rewards, or only the one for `score`. */
  release(player: PlayerKey, score?: number): Promise<void>;
  /** Deletes all that the contest knows of a player. Their codes are not given out again. */
  erase(player: PlayerKey): Promise<void>;
  /** Draws winners and reserves at random, one chance a player, and stores the draw. */
  draw(settings?: DrawSettings): Promise<DrawRecord>;
  /** Every draw, from the first. */
  draws(): Promise<DrawRecord[]>;
  /** Who had a chance in a draw: the id of one entry for each. */
  entrants(draw: number): Promise<string[]>;
}

/** A value as it comes out of JSON: its dates are ISO 8601 texts. */
export type AsJson<Value> = Value extends Date
  ? string
  : Value extends object
    ? { [Key in keyof Value]: AsJson<Value[Key]> }
    : Value;

/**
 * What the dashboard POSTs to a contest's handler. Refusals are as for any request.
 * - `log-in` answers `{ token }`, which lasts twelve hours or until `log-out`.
 * - `rules` answers `{ result }` with the rules, outside the limits that visitors share.
 * - `organise` calls a function of the organiser's, and answers `{ result }`. For `csv` it answers
 *   with the file itself. Without a valid token it is refused as `password-needed`.
 */
export type DashboardRequest =
  | { action: 'log-in'; password: string }
  | { action: 'log-out'; token: string }
  | { action: 'rules'; token?: string }
  | { action: 'organise'; token?: string; call: keyof Organiser; args: unknown[] };
