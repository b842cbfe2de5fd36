import { Kysely, PostgresDialect, type Dialect, type SqliteDatabase } from 'kysely';
import { migrate, type Database } from './schema.js';
import { sharedSqlite } from './sqlite.js';

/** The path of a SQLite file, a `postgres://` address, or a Kysely instance for either kind. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- the site's own tables do not matter here
export type DatabaseSetting = string | Kysely<any>;

const CONNECT_TIMEOUT_MS = 10_000;

/** Whether a `database` setting is the address of a PostgreSQL server. */
export const isPostgres = (address: string): boolean => /^postgres(ql)?:\/\//i.test(address);

const missingDriver = (name: string, cause: unknown) =>
  new Error(`This contest's database needs the package ${name}. Run: npm install ${name}`, {
    cause,
  });

// Bundlers take an import for optional only if it is written out, directly inside a `try`.
async function importPg() {
  try {
    return (await import('pg')).default;
  } catch (cause) {
    throw missingDriver('pg', cause);
  }
}

async function importLibsql() {
  try {
    return (await import('libsql')).default;
  } catch (cause) {
    throw missingDriver('libsql', cause);
  }
}

async function postgresAt(address: string, onError: (error: unknown) => void): Promise<Dialect> {
  const { Pool } = await importPg();
  const pool = new Pool({
    connectionString: address,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    allowExitOnIdle: true,
  });
  // A lost connection would end the process if nobody listened. The pool replaces it.
  pool.on('connect', (client) => client.on('error', (error) => pool.ending || onError(error)));
  pool.on('error', () => {});
  return new PostgresDialect({ pool });
}

async function sqliteAt(path: string): Promise<Dialect> {
  const Sqlite = await importLibsql();
  try {
    return sharedSqlite(new Sqlite(path) as SqliteDatabase);
  } catch (cause) {
    const message = `The contest's database ${path} cannot be opened. Its folder must exist and be writable.`;
    throw new Error(message, { cause });
  }
}

/** A database that opens when it is first needed, so that building a site touches none. */
export interface Connection {
  /** Does some work on the open database. After a failure to open it, the next call tries again. */
  use<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
  /** Waits for the work that is under way. It leaves a Kysely instance of the site's open. */
  close(): Promise<void>;
}

/** Connects to a contest's database, and migrates it. */
export function connect(setting: DatabaseSetting, onError: (error: unknown) => void): Connection {
  let opening: Promise<Database> | undefined;
  let closing: Promise<void> | undefined;
  const underWay = new Set<Promise<unknown>>();

  async function create(): Promise<Database> {
    // A plugin of the site's, such as one for camel case, would rename the columns.
    if (typeof setting !== 'string') return setting.withoutPlugins();
    const dialect = await (isPostgres(setting) ? postgresAt(setting, onError) : sqliteAt(setting));
    return new Kysely({ dialect });
  }

  async function release(db: Database | undefined) {
    if (typeof setting === 'string') await db?.destroy();
  }

  async function prepare(): Promise<Database> {
    const db = await create();
    try {
      await migrate(db);
      return db;
    } catch (cause) {
      // What could not be opened may not close either, and the first error says why.
      await release(db).catch(() => {});
      throw new Error(`The contest's database cannot be opened. ${cause}`, { cause });
    }
  }

  async function finish() {
    await Promise.allSettled(underWay);
    await release(await opening);
  }

  return {
    async use(work) {
      if (closing) throw new Error('The contest was used after its close().');
      opening ??= prepare().catch((error: unknown) => {
        opening = undefined;
        throw error;
      });
      const working = opening.then(work);
      underWay.add(working);
      return working.finally(() => underWay.delete(working));
    },
    close() {
      closing ??= finish();
      return closing;
    },
  };
}
