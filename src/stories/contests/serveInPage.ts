// A real contest with no server: its handler runs in the page, on a SQLite database in memory.
import type { Kinds } from 'grid-arcade/engine';
import { createContest, type ContestSettings } from 'grid-arcade/server';
import { Kysely, SqliteDialect, type SqliteDatabase } from 'kysely';
import initSqlJs, { type SqlValue } from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';

/** sql.js in the shape that Kysely expects of a SQLite driver. */
async function openInMemory(): Promise<SqliteDatabase> {
  const { Database } = await initSqlJs({ locateFile: () => wasmUrl });
  const database = new Database();
  return {
    close: () => database.close(),
    prepare(text) {
      const statement = database.prepare(text);
      function all(values: readonly unknown[]) {
        const rows = [];
        statement.bind(values as SqlValue[]);
        while (statement.step()) rows.push(statement.getAsObject());
        statement.free();
        return rows;
      }
      return {
        reader: statement.getColumnNames().length > 0,
        all,
        iterate: (values) => all(values).values(),
        run(values) {
          all(values);
          return { changes: database.getRowsModified(), lastInsertRowid: 0 };
        },
      };
    },
  };
}

/** A contest that forgets everything when the page is closed. */
export function createContestInPage<K extends Kinds>(settings: ContestSettings<K>) {
  const database = new Kysely({ dialect: new SqliteDialect({ database: openInMemory }) });
  return createContest({ address: () => 'this page', ...settings, database });
}

/** Hands the page's requests for an address to a handler, in place of the network. */
export function serveInPage(address: string, handler: (request: Request) => Promise<Response>) {
  const fetchOthers = window.fetch;
  window.fetch = (resource, init) =>
    resource === address ? handler(new Request(address, init)) : fetchOthers(resource, init);
}
