// Kysely's own migrator takes a lock for the session, which a pooler in transaction mode does not
// carry, and it refuses a database that a later release has migrated.
import { sql } from 'kysely';
import { migrations } from './migrations.js';
import { TABLES, type OpenDatabase } from './schema.js';

/** Any number that no other program is likely to lock. */
const LOCK_ID = 7_281_946_035;

/** A table's name as PostgreSQL resolves it: in the site's schema, or else by the `search_path`. */
export function postgresTable({ schema }: OpenDatabase, name: string) {
  const prefix = schema === undefined ? sql`''` : sql`quote_ident(${schema}) || '.'`;
  return sql`to_regclass(${prefix} || ${sql.lit(name)})`;
}

/** Whether the database has one of the kit's tables. */
export async function hasTable(database: OpenDatabase, name: string): Promise<boolean> {
  const { db, dialect } = database;
  if (dialect === 'sqlite') {
    const { rows } = await sql`select 1 from sqlite_master where name = ${name}`.execute(db);
    return rows.length > 0;
  }
  const { rows } = await sql<{ closed: boolean | null }>`
    select row_security_active(${postgresTable(database, name)}) as closed`.execute(db);
  if (rows[0]?.closed) {
    throw new Error(
      'Its tables are closed to this role. Connect as the role that owns them, or as one with BYPASSRLS.',
    );
  }
  return rows[0]?.closed === false;
}

async function stillToRun({ db }: OpenDatabase): Promise<string[]> {
  const rows = await db.selectFrom('arcade_migrations').select('name').execute();
  const done = rows.map(({ name }) => name);
  const tooNew = done.find((name) => !(name in migrations) && name.endsWith('(breaking)'));
  if (tooNew) {
    throw new Error(`A later grid-arcade has migrated it with "${tooNew}". Upgrade this server.`);
  }
  return Object.keys(migrations).filter((name) => !done.includes(name));
}

/** How a database stands. It takes no lock. */
export async function inspect(database: OpenDatabase): Promise<'empty' | 'behind' | 'current'> {
  if (!(await hasTable(database, 'arcade_migrations'))) return 'empty';
  return (await stillToRun(database)).length ? 'behind' : 'current';
}

/**
 * Hosts such as Supabase grant every new table to a public role. Row-level security without a
 * policy leaves rows to the owner alone, but does not cover `truncate` or triggers.
 */
async function closeToOtherRoles(database: OpenDatabase) {
  const { rows } = await sql<{ statement: string }>`
    with own as (
      select oid, relowner, relacl from pg_class
      where relkind = 'r' and not relrowsecurity
        and relnamespace = (
          select relnamespace from pg_class
          where oid = ${postgresTable(database, 'arcade_migrations')})
        and relname in (${sql.join(TABLES)}))
    select format('alter table %s enable row level security', oid::regclass) as statement from own
    union
    select format('revoke truncate, references, trigger on %s from %s', oid::regclass,
      case grantee when 0 then 'public' else grantee::regrole::text end)
    from own, aclexplode(relacl) where grantee <> relowner`.execute(database.db);
  for (const { statement } of rows) await sql.raw(statement).execute(database.db);
}

/** The planner's samples of a column are kept in a catalog, where `erase` cannot reach them. */
async function keepAddressesUnsampled({ db, schema }: OpenDatabase) {
  for (const name of ['arcade_players', 'arcade_sign_ups']) {
    const table = schema === undefined ? sql.id(name) : sql.id(schema, name);
    await sql`alter table ${table}
      alter email set statistics 0, alter email_key set statistics 0`.execute(db);
  }
}

async function lockPostgres({ db, schema }: OpenDatabase) {
  await sql`set local lock_timeout = '60s'`.execute(db);
  await sql`select pg_advisory_xact_lock(${sql.lit(LOCK_ID)})`.execute(db);
  if (schema === undefined) return;
  // `if not exists` alone would need the right to create one, even where it exists.
  const { rows } = await sql`select 1 from pg_namespace where nspname = ${schema}`.execute(db);
  if (!rows.length) await db.schema.createSchema(schema).execute();
}

/** Brings a database up to date, wholly or not at all. Any number of servers may do so at once. */
export function migrate(database: OpenDatabase, isEmpty: boolean): Promise<void> {
  return database.db.transaction().execute(async (db) => {
    const locked = { ...database, db };
    if (locked.dialect === 'postgres') await lockPostgres(locked);
    if (isEmpty) {
      await db.schema
        .createTable('arcade_migrations')
        .ifNotExists()
        .addColumn('name', 'varchar(255)', (column) => column.notNull().primaryKey())
        .addColumn('timestamp', 'varchar(255)', (column) => column.notNull())
        .execute();
    }
    const names = await stillToRun(locked);
    // Another server has done it meanwhile, and may be using the tables.
    if (!names.length) return;
    for (const name of names) {
      for (const statement of migrations[name]!(db)) await statement.execute();
      const timestamp = new Date().toISOString();
      await db.insertInto('arcade_migrations').values({ name, timestamp }).execute();
    }
    if (locked.dialect !== 'postgres') return;
    await closeToOtherRoles(locked);
    await keepAddressesUnsampled(locked);
  });
}
