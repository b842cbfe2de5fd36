import { CompiledQuery, PostgresDialect, PostgresDriver } from 'kysely';
import type { DatabaseConnection, Dialect, PostgresPool, PostgresPoolClient } from 'kysely';
import type * as Pg from 'pg';
import { isWorkers } from '../host.js';
import { WAIT_MS } from '../timeout.js';

/** A transaction whose connection was lost would hold its locks for hours. `local` passes a pooler. */
const BEGIN = `begin; set local idle_in_transaction_session_timeout = ${2 * WAIT_MS}`;

class ExpiringDriver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection) {
    await connection.executeQuery(CompiledQuery.raw(BEGIN));
  }
}

/** The dialect for an address. A query fails after `queryMs` milliseconds without an answer. */
export function postgresAt(
  { Pool }: Pick<typeof Pg, 'Pool'>,
  address: string,
  queryMs: number,
  onError: (error: unknown) => void,
): Dialect {
  function createPool() {
    const created = new Pool({
      connectionString: address,
      connectionTimeoutMillis: WAIT_MS,
      query_timeout: queryMs,
      allowExitOnIdle: true,
      // There, a socket cannot pass from one request to another.
      ...(isWorkers() && { maxUses: 1, max: Infinity }),
    });
    // A lost connection would end the process if nobody listened. The pool replaces it. On
    // Workers, every connection ends with an error once it is closed.
    const report = (error: Error) => created.ending || isWorkers() || onError(error);
    created.on('connect', (client) => client.on('error', report));
    return created.on('error', () => {});
  }
  let current = createPool();

  /** Where one connection has gone silent, the others have too. New requests get a new pool. */
  function abandon(pool: Pg.Pool, client: Pg.PoolClient) {
    void client.end();
    if (pool !== current || pool.ending) return;
    current = createPool();
    void pool.end();
  }

  async function connect() {
    const pool = current;
    const client = await pool.connect();
    const query = (text: string, values: unknown[]) =>
      client.query(text, values).catch((error: Error) => {
        if (error.message === 'Query read timeout') abandon(pool, client);
        throw error;
      });
    return { query, release: client.release } as unknown as PostgresPoolClient;
  }

  const config: { pool: PostgresPool } = { pool: { connect, end: () => current.end() } };
  return Object.assign(new PostgresDialect(config), {
    createDriver: () => new ExpiringDriver(config),
  });
}
