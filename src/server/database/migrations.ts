import { sql, type ColumnDefinitionBuilder, type Kysely } from 'kysely';
import type { Database } from './schema.js';

/** Both drivers return this type as a number, and it holds any score or time exactly. */
const NUMBER = 'double precision';

const TWO_DAYS_MS = 2 * 86_400_000;

const required = (column: ColumnDefinitionBuilder) => column.notNull();
const primary = (column: ColumnDefinitionBuilder) => column.primaryKey();

/** The statements of one migration, in order. */
type Migration = (db: Database) => { execute(): Promise<unknown> }[];

function buildersOf({ schema }: Pick<Kysely<unknown>, 'schema'>) {
  const table = (name: string) => schema.createTable(name).addColumn('contest', 'text', required);
  const owned = (name: string) => table(name).addColumn('player', 'text', required);
  const index = (name: string, on: string, columns: string[]) =>
    schema.createIndex(`${on}_${name}`).on(on).columns(columns);
  return { schema, table, owned, index };
}

const createTables: Migration = (db) => {
  const { schema, table, owned, index } = buildersOf(db);
  return [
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
};

const addRulesAndLimits: Migration = (db) => {
  const { schema, table, owned, index } = buildersOf(db);
  const attempts = schema.alterTable('arcade_attempts');
  return [
    schema.dropTable('arcade_migrations_lock').ifExists(),
    schema.dropIndex('arcade_entries_by_fingerprint'),
    schema.dropIndex('arcade_entries_by_time'),
    index('by_time', 'arcade_entries', ['contest', 'entered_at desc', 'id']),
    index('by_time', 'arcade_rewards', ['contest', 'earned_at desc', 'player', 'score']),

    table('arcade_rules')
      .addColumn('version', 'integer', required)
      .addColumn('rules', 'text', required)
      .addPrimaryKeyConstraint('arcade_rules_key', ['contest', 'version']),

    attempts.addColumn('rules_version', 'integer', (column) => column.notNull().defaultTo(1)),
    attempts.addColumn('renewable', 'integer', (column) => column.notNull().defaultTo(0)),

    owned('arcade_openings').addColumn('opening', 'text', primary),
    index('by_player', 'arcade_openings', ['contest', 'player']),
    // Entries on a seed that is still in play have only their fingerprints to be known by.
    db
      .insertInto('arcade_openings')
      .columns(['opening', 'contest', 'player'])
      .expression(({ selectFrom }) =>
        selectFrom('arcade_entries')
          .select(({ fn }) => [
            'fingerprint',
            fn.min('contest').as('contest'),
            fn.min('player').as('player'),
          ])
          .where('contest', 'in', selectFrom('arcade_daily_seeds').select('contest'))
          .where('entered_at', '>', Date.now() - TWO_DAYS_MS)
          .groupBy('fingerprint'),
      ),

    schema.alterTable('arcade_players').addColumn('name_locked', 'integer'),

    table('arcade_pools')
      .addColumn('version', 'text', required)
      .addColumn('next', 'integer', required)
      .addColumn('free', 'integer', required)
      .addPrimaryKeyConstraint('arcade_pools_key', ['contest', 'version']),
    schema.alterTable('arcade_rewards').addColumn('label', 'text'),
    index('owed', 'arcade_rewards', ['contest', 'score', 'earned_at']).where(
      sql<boolean>`status in ('pending', 'sold-out')`,
    ),
    schema.alterTable('arcade_taken_codes').addColumn('contest', 'text'),

    schema
      .createTable('arcade_quotas')
      .addColumn('name', 'text', required)
      .addColumn('expires_at', NUMBER, required)
      .addColumn('used', 'integer', required)
      .addPrimaryKeyConstraint('arcade_quotas_key', ['name', 'expires_at']),
  ];
};

const addCampaigns: Migration = (db) => {
  const { schema, table, owned, index } = buildersOf(db);
  const players = schema.alterTable('arcade_players');
  const playersBy = (column: string) =>
    index(`by_${column}`, 'arcade_players', ['contest', column]).where(column, 'is not', null);
  return [
    schema.alterTable('arcade_attempts').addColumn('luck', 'text'),
    players.addColumn('email', 'text'),
    players.addColumn('email_key', 'text'),
    players.addColumn('language', 'text'),
    players.addColumn('signed_up_at', NUMBER),
    players.addColumn('first_played_at', NUMBER),
    db.updateTable('arcade_players').set(({ selectFrom }) => ({
      first_played_at: selectFrom('arcade_attempts as attempt')
        .select(({ fn }) => fn.min('started_at').as('first'))
        .whereRef('attempt.contest', '=', 'arcade_players.contest')
        .whereRef('attempt.player', '=', 'arcade_players.player'),
    })),
    players.addColumn('minus_joined_at', NUMBER, (column) => column.notNull().defaultTo(0)),
    db
      .updateTable('arcade_players')
      .set({ minus_joined_at: sql`0 - first_played_at` })
      .where('first_played_at', 'is not', null),
    index('newest_first', 'arcade_players', ['contest', 'minus_joined_at', 'player']),
    playersBy('email_key').unique(),
    playersBy('signed_up_at'),
    playersBy('first_played_at'),
    index('by_time', 'arcade_attempts', ['contest', 'started_at']),
    index('by_status', 'arcade_rewards', ['contest', 'status', 'score', 'earned_at']),
    index('for_draws', 'arcade_bests', ['contest', 'player', 'period', 'minus_score', 'entry']),

    schema.createTable('arcade_hooks').addColumn('contest', 'text', primary),
    owned('arcade_outbox')
      .addColumn('id', 'text', primary)
      .addColumn('kind', 'text', required)
      .addColumn('message', 'text', required)
      .addColumn('due_at', NUMBER, required)
      .addColumn('tries', 'integer', required),
    index('by_time', 'arcade_outbox', ['contest', 'due_at']),

    table('arcade_sign_ups')
      .addColumn('device', 'text', required)
      .addColumn('email', 'text', required)
      .addColumn('email_key', 'text', required)
      .addColumn('language', 'text')
      .addColumn('consents', 'text', required)
      .addColumn('code', 'text', required)
      .addColumn('guesses', 'integer', required)
      .addColumn('expires_at', NUMBER, required)
      .addPrimaryKeyConstraint('arcade_sign_ups_key', ['contest', 'device']),
    owned('arcade_devices')
      .addColumn('device', 'text', required)
      .addPrimaryKeyConstraint('arcade_devices_key', ['contest', 'device']),
    index('by_player', 'arcade_devices', ['contest', 'player']),
    owned('arcade_consents')
      .addColumn('name', 'text', required)
      .addColumn('given', 'integer', required)
      .addColumn('wording', 'text', required)
      .addColumn('given_at', NUMBER, required),
    index('by_player', 'arcade_consents', ['contest', 'player']),
    index('by_name', 'arcade_consents', ['contest', 'name']),

    schema
      .createTable('arcade_sessions')
      .addColumn('id', 'text', primary)
      .addColumn('expires_at', NUMBER, required),
    table('arcade_draws')
      .addColumn('number', 'integer', required)
      .addColumn('id', 'text', required)
      .addColumn('drawn_at', NUMBER, required)
      .addColumn('period', 'text', required)
      .addColumn('min_score', NUMBER)
      .addColumn('entrants', 'integer', required)
      .addPrimaryKeyConstraint('arcade_draws_key', ['contest', 'number']),
    schema
      .createTable('arcade_entrants')
      .addColumn('draw', 'text', required)
      .addColumn('part', 'integer', required)
      .addColumn('entries', 'text', required)
      .addPrimaryKeyConstraint('arcade_entrants_key', ['draw', 'part']),
    table('arcade_winners')
      .addColumn('draw', 'text', required)
      .addColumn('place', 'integer', required)
      .addColumn('reserve', 'integer', required)
      .addColumn('player', 'text')
      .addPrimaryKeyConstraint('arcade_winners_key', ['draw', 'place']),
  ];
};

/**
 * They run in this order. One that was released never changes: add another. A server goes on with
 * a database that has later ones, unless the name of one ends in `(breaking)`.
 */
export const migrations: Record<string, Migration> = {
  '001 create the tables': createTables,
  '002 add rules and limits': addRulesAndLimits,
  '003 add sign-up, draws and hooks': addCampaigns,
};
