import { Kysely, type Dialect, type SqliteDatabase } from 'kysely';
import type { Config } from '../config.js';
import { process } from '../host.js';
import { WAIT_MS, withTimeout } from '../timeout.js';
import { adoptInstance } from './instance.js';
import { inspect, migrate } from './migrate.js';
import { postgresAt } from './postgres.js';
import type { OpenDatabase } from './schema.js';
import { IN_MEMORY } from './setting.js';
import { sharedSqlite } from './sqlite.js';

/** A migration may have to index millions of rows. */
const MIGRATION_MS = 600_000;

const NOT_CREATED =
  "The organiser's functions create no database: the handler's first request does.";

const missingDriver = (name: string, cause: unknown) =>
  new Error(`It needs the package ${name}. Run: npm install ${name}`, { cause });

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

async function sqliteAt(path: string, mayCreate: boolean): Promise<Dialect> {
  const Sqlite = await importLibsql();
  if (!Sqlite) throw new Error('This host cannot keep a SQLite file. Use PostgreSQL.');
  if (!mayCreate && !process?.getBuiltinModule('node:fs').existsSync(path)) {
    throw new Error(`There is no file ${path}. ${NOT_CREATED}`);
  }
  try {
    return sharedSqlite(new Sqlite(path) as SqliteDatabase);
  } catch (cause) {
    throw new Error(`The folder of ${path} must exist and be writable.`, { cause });
  }
}

/** `pg` takes `sslmode=require` to mean that the certificate is checked, which `psql` does not. */
const adviceFor = (cause: unknown) =>
  /certificate/i.test(`${cause}`)
    ? " Add your host's certificate to the address as sslrootcert=<file>."
    : '';

/** A database that opens when it is first needed, so that building a site touches none. */
export interface Connection {
  /** Does some work on the open database. After a failure to open it, the next call tries again. */
  use<Result>(
    mayCreate: boolean,
    work: (database: OpenDatabase) => Promise<Result>,
  ): Promise<Result>;
  /** Waits for the work that is under way. It leaves a Kysely instance of the site's open. */
  close(): Promise<void>;
}

/** Connects to a contest's database, and migrates it. */
export function connect({ database: location, id, onError }: Config): Connection {
  let opening: { mayCreate: boolean; database: Promise<OpenDatabase> } | undefined;
  let closing: Promise<void> | undefined;
  const underWay = new Set<Promise<unknown>>();
  const inTime = <Result>(ms: number, work: () => Promise<Result>) => withTimeout(ms, 'It', work);

  async function attach(mayCreate: boolean, queryMs = WAIT_MS): Promise<OpenDatabase> {
    if (location.kind === 'instance') {
      return inTime(WAIT_MS, () => adoptInstance(location.instance, id));
    }
    const dialect =
      location.kind === 'postgres'
        ? postgresAt(await importPg(), location.address, queryMs, onError)
        : await sqliteAt(location.path, mayCreate);
    return { db: new Kysely({ dialect }), dialect: location.kind };
  }

  async function release(database: OpenDatabase | undefined) {
    if (location.kind !== 'instance') await database?.db.destroy();
  }

  /** On PostgreSQL it has connections of its own, whose queries may take longer. */
  async function upgrade(database: OpenDatabase, isEmpty: boolean) {
    const patient = location.kind === 'postgres' ? await attach(true, MIGRATION_MS) : undefined;
    try {
      await inTime(MIGRATION_MS, () => migrate(patient ?? database, isEmpty));
    } finally {
      void release(patient);
    }
  }

  async function open(mayCreate: boolean): Promise<OpenDatabase> {
    let database: OpenDatabase | undefined;
    try {
      const attached = await attach(mayCreate);
      database = attached;
      const state = await inTime(2 * WAIT_MS, () => inspect(attached));
      if (state === 'empty' && !mayCreate) throw new Error(`It holds no contest. ${NOT_CREATED}`);
      if (state !== 'current') await upgrade(database, state === 'empty');
      return database;
    } catch (cause) {
      opening = undefined;
      // What could not be opened may not close either, and the first error says why.
      await release(database).catch(() => {});
      const reason = `${cause instanceof Error ? cause.message || cause : cause}${adviceFor(cause)}`;
      throw new Error(`The contest's database cannot be opened. ${reason}`, { cause });
    }
  }

  function opened(mayCreate: boolean): Promise<OpenDatabase> {
    opening ??= { mayCreate, database: open(mayCreate) };
    const wasOnlyLookedFor = mayCreate && !opening.mayCreate;
    return wasOnlyLookedFor ? opening.database.catch(() => opened(true)) : opening.database;
  }

  async function finish() {
    await Promise.allSettled(underWay);
    await release(await opening?.database);
  }

  const isInMemory = location.kind === 'sqlite' && location.path === IN_MEMORY;
  return {
    async use(mayCreate, work) {
      if (closing) throw new Error('The contest was used after its close().');
      const working = opened(mayCreate || isInMemory).then(work);
      underWay.add(working);
      return working.finally(() => underWay.delete(working));
    },
    close() {
      closing ??= finish();
      return closing;
    },
  };
}
