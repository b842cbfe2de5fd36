// Deleted rows stay in a database's files. SQLite's `secure_delete` misses the copies that are left
// when rows move between pages, and PostgreSQL's plain vacuum overwrites nothing. Only a rewrite
// removes them all.
import { sql } from 'kysely';
import type { Context } from '../context.js';
import { sleep } from '../sleep.js';
import { WAIT_MS } from '../timeout.js';
import { postgresTable } from './migrate.js';
import type { Database, Tables } from './schema.js';

/** Requests wait while a file or a table is rewritten, so a larger one is left to the operator. */
const MAX_BYTES = 50_000_000;

const FIRST_RETRY_MS = 20;

/** Tries something at growing intervals until it succeeds or the time is up. Says which. */
async function keepTrying(succeeds: () => Promise<boolean>): Promise<boolean> {
  const until = performance.now() + WAIT_MS;
  for (let waitMs = FIRST_RETRY_MS; !(await succeeds()); waitMs *= 2) {
    if (performance.now() >= until) return false;
    await sleep(waitMs);
  }
  return true;
}

async function scrubSqlite(db: Database): Promise<string | undefined> {
  const { rows } = await sql<{ bytes: number }>`
    select page_count * page_size as bytes from pragma_page_count, pragma_page_size`.execute(db);
  const isSmall = rows[0]!.bytes <= MAX_BYTES;
  if (isSmall) await sql`vacuum`.execute(db);
  const isLogEmpty = await keepTrying(async () => {
    const { rows } = await sql<{ busy: number }>`pragma wal_checkpoint(truncate)`.execute(db);
    return !rows[0]?.busy;
  });
  return isSmall && isLogEmpty ? undefined : 'vacuum; pragma wal_checkpoint(truncate)';
}

async function scrubPostgres(
  context: Context,
  tables: readonly (keyof Tables)[],
): Promise<string | undefined> {
  const { db } = context;
  const { rows } = await sql<{ id: string }>`select pg_current_xact_id()::xid as id`.execute(db);

  /** A rewrite keeps the rows that an open transaction may see. `relfrozenxid` tells how old those can be. */
  async function stillToRewrite() {
    const left = await sql<{ name: string; possible: boolean }>`
      select oid::regclass::text as name,
        pg_has_role(relowner, 'usage') and pg_total_relation_size(oid) <= ${MAX_BYTES} as possible
      from pg_class
      where oid in (${sql.join(tables.map((name) => postgresTable(context, name)))})
        and age(relfrozenxid) > age(${rows[0]!.id}::xid)
      order by name`.execute(db);
    return left.rows;
  }

  let left = await stillToRewrite();
  await keepTrying(async () => {
    for (const { name } of left.filter(({ possible }) => possible)) {
      // Waiting for a lock, as behind a backup, would make every request wait too.
      await sql`vacuum (full, analyze, skip_locked) ${sql.raw(name)}`.execute(db);
      context.keepAlive();
    }
    left = await stillToRewrite();
    return !left.some(({ possible }) => possible);
  });
  if (!left.length) return undefined;
  return `vacuum (full, analyze) ${left.map(({ name }) => name).join(', ')}`;
}

/** Removes what was deleted from some tables from the files too. Throws if some of it may be left. */
export async function scrub(context: Context, tables: readonly (keyof Tables)[]) {
  const statement = await (context.dialect === 'sqlite'
    ? scrubSqlite(context.db)
    : scrubPostgres(context, tables));
  if (!statement) return;
  throw new Error(
    `The data is over ${MAX_BYTES / 1e6} MB, in use or another role's. In a quiet hour, have its owner run: ${statement}`,
  );
}
