// Kysely's SQLite dialect expects to be alone with its file. This one shares it with other contests
// and other processes.
import { CompiledQuery, SqliteDialect, SqliteDriver } from 'kysely';
import type { DatabaseConnection, Dialect, SqliteDatabase, SqliteStatement } from 'kysely';
import { sleep } from '../sleep.js';
import { WAIT_MS } from '../timeout.js';

const RETRY_MS = 2;

/** Readers do not wait for a writer, a commit outlasts a power cut, and erased rows are overwritten. */
const PRAGMAS = ['journal_mode = wal', 'synchronous = full', 'secure_delete = on'];

const isBusy = (error: unknown) =>
  `${(error as { code?: unknown }).code}`.startsWith('SQLITE_BUSY');

/**
 * Ends a query that has met a lock. libsql leaves it in progress, and commits no later write while it
 * is. It has no call for this, so the query runs once more where it can write nothing, and fails.
 */
async function abort(connection: DatabaseConnection, query: CompiledQuery) {
  await connection.executeQuery(CompiledQuery.raw('pragma query_only = on'));
  await connection.executeQuery(query).catch(() => {});
  await connection.executeQuery(CompiledQuery.raw('pragma query_only = off'));
}

/** Waits for a locked file. SQLite's own timeout would stop the thread, which may hold that lock. */
function waitingForLocks(connection: DatabaseConnection, since: number): DatabaseConnection {
  return {
    streamQuery: (query, size) => connection.streamQuery(query, size),
    async executeQuery(query) {
      for (;;) {
        try {
          return await connection.executeQuery(query);
        } catch (error) {
          if (!isBusy(error)) throw error;
          if (performance.now() - since >= WAIT_MS) {
            await abort(connection, query);
            throw error;
          }
        }
        await sleep(RETRY_MS);
      }
    },
  };
}

/** Prepares each query once, which takes longer than running it. */
function keepingStatements(file: SqliteDatabase): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();
  return {
    close() {
      // The file stays open until its statements are collected. A copy of it alone must be whole now.
      file.prepare('pragma wal_checkpoint(truncate)').all([]);
      statements.clear();
      file.close();
    },
    get inTransaction() {
      return file.inTransaction;
    },
    prepare(text) {
      const statement = statements.get(text) ?? file.prepare(text);
      statements.set(text, statement);
      return statement;
    },
  };
}

class SharingDriver extends SqliteDriver {
  /** Requests queue for the one connection. Their wait begins in that queue, or the waits would add up. */
  override async acquireConnection() {
    const since = performance.now();
    return waitingForLocks(await super.acquireConnection(), since);
  }

  /** Takes the lock at once: a transaction that has read cannot wait for it later. */
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }
}

/** The dialect for an open SQLite file. */
export function sharedSqlite(file: SqliteDatabase): Dialect {
  const config = {
    database: keepingStatements(file),
    async onCreateConnection(connection: DatabaseConnection) {
      const waiting = waitingForLocks(connection, performance.now());
      for (const pragma of PRAGMAS) {
        await waiting.executeQuery(CompiledQuery.raw(`pragma ${pragma}`));
      }
    },
  };
  return Object.assign(new SqliteDialect(config), {
    createDriver: () => new SharingDriver(config),
  });
}
