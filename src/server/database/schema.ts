import type { Kysely } from 'kysely';
import type { EarnedReward } from '../../engine/contest/protocol.js';

/** SQLite has no booleans. */
type Flag = 0 | 1;

/** Whose a row is. Any number of contests can share a database. */
export interface Owned {
  contest: string;
  player: string;
}

/** A game that was begun. */
export interface Attempt extends Owned {
  id: string;
  /** The leaderboard that it is played for. */
  period: string;
  seed: string;
  started_at: number;
  /** How many of its replays were refused. */
  refusals: number;
  /** The rules that it began under. */
  rules_version: number;
  /** A secret that decides its rewards by `chance`. */
  luck: string | null;
  /** Whether it may still get a new seed and clock, if it was never played. */
  renewable: Flag;
}

/** The tables as the last migration leaves them. Times are as `Date.now()`. */
export interface Tables {
  arcade_migrations: { name: string; timestamp: string };
  /** Each version of a contest's rules, as JSON. */
  arcade_rules: { contest: string; version: number; rules: string };
  /** The contests whose servers have `onEvent`, so that an organiser's script keeps events for them. */
  arcade_hooks: { contest: string };
  arcade_players: Owned & {
    name: string | null;
    /** The organiser gave the name. */
    name_locked: Flag | null;
    banned: Flag;
    /** When the row was made, negated so that an index which ascends has the newest first. */
    minus_joined_at: number;
    first_played_at: number | null;
    /** The address as it was typed, and as it tells one person from another. */
    email: string | null;
    email_key: string | null;
    language: string | null;
    signed_up_at: number | null;
  };
  arcade_attempts: Attempt;
  /** An entry has the id of its attempt, so no attempt can have two. */
  arcade_entries: Owned & {
    id: string;
    period: string;
    score: number;
    finished: Flag;
    late: Flag;
    hidden: Flag;
    duration_ms: number;
    elapsed_ms: number;
    entered_at: number;
    fingerprint: string;
    replay: string;
  };
  /** The score is negated so that a leaderboard's order ascends in every column, as a row comparison needs. */
  arcade_bests: Owned & { period: string; minus_score: number; entered_at: number; entry: string };
  /** How many bests have a score or, with a `width` above 0, are in the band that begins at it. */
  arcade_tallies: {
    contest: string;
    period: string;
    width: number;
    score: number;
    players: number;
  };
  /** On a daily seed, a digest of how a player's game began, by which a copy is known. */
  arcade_openings: Owned & { opening: string };
  arcade_daily_seeds: { contest: string; day: string; seed: string };

  arcade_rewards: Owned & {
    score: number;
    attempt: string;
    earned_at: number;
    status: EarnedReward['status'];
    code: string | null;
    /** What the code was given as, in JSON. The settings may since have another prize for this score. */
    label: string | null;
    /** When the site's function was called for the code, while its answer is awaited. */
    asked_at: number | null;
  };
  /** How far a reward's list of codes has been given out. `version` is a digest of the list. */
  arcade_pools: { contest: string; version: string; next: number; free: number };
  /** The codes that have left a pool. They stay when their player is erased. */
  arcade_taken_codes: { code: string; contest: string | null };
  arcade_quotas: { name: string; expires_at: number; used: number };
  /** Events and mails, as JSON, until the site has taken them. */
  arcade_outbox: Owned & {
    id: string;
    kind: 'event' | 'mail';
    message: string;
    due_at: number;
    tries: number;
  };

  /** A mailed code that has yet to be typed. `device` is a digest of a page's key. */
  arcade_sign_ups: {
    contest: string;
    device: string;
    email: string;
    email_key: string;
    language: string | null;
    /** What becomes `arcade_consents`, as JSON. */
    consents: string;
    code: string;
    guesses: number;
    expires_at: number;
  };
  arcade_devices: Owned & { device: string };
  arcade_consents: Owned & { name: string; given: Flag; wording: string; given_at: number };

  arcade_sessions: { id: string; expires_at: number };
  arcade_draws: {
    contest: string;
    number: number;
    id: string;
    drawn_at: number;
    period: string;
    min_score: number | null;
    entrants: number;
  };
  /** A draw's entrants in parts: an entry's id for each, with commas. Such an id outlives `erase`, and tells nothing. */
  arcade_entrants: { draw: string; part: number; entries: string };
  /** Who was drawn, in order. `erase` empties `player`. */
  arcade_winners: {
    contest: string;
    draw: string;
    place: number;
    reserve: Flag;
    player: string | null;
  };
}

/** Their names. A site's own tables may begin with `arcade_` too. */
export const TABLES = Object.keys({
  arcade_migrations: true,
  arcade_rules: true,
  arcade_hooks: true,
  arcade_openings: true,
  arcade_players: true,
  arcade_attempts: true,
  arcade_entries: true,
  arcade_bests: true,
  arcade_tallies: true,
  arcade_daily_seeds: true,
  arcade_rewards: true,
  arcade_pools: true,
  arcade_taken_codes: true,
  arcade_quotas: true,
  arcade_outbox: true,
  arcade_sign_ups: true,
  arcade_devices: true,
  arcade_consents: true,
  arcade_sessions: true,
  arcade_draws: true,
  arcade_entrants: true,
  arcade_winners: true,
} satisfies Record<keyof Tables, true>);

/** A connection or a transaction. */
export type Database = Kysely<Tables>;

/** A database, with what its few queries in plain SQL need to know. */
export interface OpenDatabase {
  db: Database;
  dialect: 'postgres' | 'sqlite';
  /** The schema that a site's Kysely instance names. */
  schema?: string;
}
