import { Migrator, type ColumnDefinitionBuilder, type Kysely, type Migration } from 'kysely';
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
}

/** The tables as the last migration leaves them. Times are as `Date.now()`. */
export interface Tables {
  arcade_players: Owned & { name: string | null; banned: Flag };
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
  arcade_rewards: Owned & {
    score: number;
    attempt: string;
    earned_at: number;
    status: EarnedReward['status'];
    code: string | null;
    /** When the site's function was called for the code, while its answer is awaited. */
    asked_at: number | null;
  };
  /** The codes that have left a pool. They stay when their player is erased. */
  arcade_taken_codes: { code: string };
  arcade_daily_seeds: { contest: string; day: string; seed: string };
}

/** A connection or a transaction. */
export type Database = Kysely<Tables>;

/** Both drivers return this type as a number, and it holds any score or time exactly. */
const NUMBER = 'double precision';

const required = (column: ColumnDefinitionBuilder) => column.notNull();

async function createTables({ schema }: Kysely<unknown>) {
  const table = (name: string) => schema.createTable(name).addColumn('contest', 'text', required);
  const owned = (name: string) => table(name).addColumn('player', 'text', required);
  const index = (name: string, on: string, columns: string[]) =>
    schema.createIndex(`${on}_${name}`).on(on).columns(columns);

  const statements = [
    owned('arcade_players')
      .addColumn('name', 'text')
      .addColumn('banned', 'integer', required)
      .addPrimaryKeyConstraint('arcade_players_key', ['contest', 'player']),

    owned('arcade_attempts')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('period', 'text', required)
      .addColumn('seed', 'text', required)
      .addColumn('started_at', NUMBER, required)
      .addColumn('refusals', 'integer', required),
    index('by_player', 'arcade_attempts', ['contest', 'player', 'started_at']),

    owned('arcade_entries')
      .addColumn('id', 'text', (column) => column.primaryKey())
      .addColumn('period', 'text', required)
      .addColumn('score', NUMBER, required)
      .addColumn('finished', 'integer', required)
      .addColumn('late', 'integer', required)
      .addColumn('hidden', 'integer', required)
      .addColumn('duration_ms', NUMBER, required)
      .addColumn('elapsed_ms', NUMBER, required)
      .addColumn('entered_at', NUMBER, required)
      .addColumn('fingerprint', 'text', required)
      .addColumn('replay', 'text', required),
    index('by_player', 'arcade_entries', ['contest', 'player', 'period']),
    index('by_time', 'arcade_entries', ['contest', 'entered_at']),
    index('by_fingerprint', 'arcade_entries', ['fingerprint']),

    owned('arcade_bests')
      .addColumn('period', 'text', required)
      .addColumn('minus_score', NUMBER, required)
      .addColumn('entered_at', NUMBER, required)
      .addColumn('entry', 'text', required)
      .addPrimaryKeyConstraint('arcade_bests_key', ['contest', 'player', 'period']),
    index('by_rank', 'arcade_bests', ['contest', 'period', 'minus_score', 'entered_at', 'entry']),

    table('arcade_tallies')
      .addColumn('period', 'text', required)
      .addColumn('width', 'integer', required)
      .addColumn('score', NUMBER, required)
      .addColumn('players', 'integer', required)
      .addPrimaryKeyConstraint('arcade_tallies_key', ['contest', 'period', 'width', 'score']),

    owned('arcade_rewards')
      .addColumn('score', NUMBER, required)
      .addColumn('attempt', 'text', required)
      .addColumn('earned_at', NUMBER, required)
      .addColumn('status', 'text', required)
      .addColumn('code', 'text')
      .addColumn('asked_at', NUMBER)
      .addPrimaryKeyConstraint('arcade_rewards_key', ['contest', 'player', 'score']),

    schema.createTable('arcade_taken_codes').addColumn('code', 'text', (code) => code.primaryKey()),

    table('arcade_daily_seeds')
      .addColumn('day', 'text', required)
      .addColumn('seed', 'text', required)
      .addPrimaryKeyConstraint('arcade_daily_seeds_key', ['contest', 'day']),
  ];
  for (const statement of statements) await statement.execute();
}

/** They run in the order of their names. One that was released never changes: add another. */
const migrations: Record<string, Migration> = {
  '001 create the tables': { up: createTables },
};

/** Brings a database up to date. Any number of servers may do so at once. */
export async function migrate(db: Database): Promise<void> {
  const { error } = await new Migrator({
    db,
    provider: { getMigrations: async () => migrations },
    migrationTableName: 'arcade_migrations',
    migrationLockTableName: 'arcade_migrations_lock',
  }).migrateToLatest();
  if (error) throw error;
}
