// Each of these waits out a real timeout. That an answer comes at all is the test: none is timed.
import { join } from 'node:path';
import { Kysely, PostgresDialect, sql } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { startPostgres } from '../../scripts/postgres.js';
import { sharedSqlite } from '../../src/server/database/sqlite.js';
import { clicks } from './clicker.js';
import { codesOf, newFolder, newPostgres, openContest } from './harness.js';
import { startRelay } from './programs.js';

const refusalsOf = async (asks) => (await Promise.all(asks)).map(({ refused }) => refused);
const many = (count, make) => Array.from({ length: count }, make);

test('requests give up together on a SQLite file that stays locked, and then it works again', async () => {
  const database = join(newFolder(), 'contest.sqlite');
  const { visitor, top, heard } = openContest({ database });
  await top();
  const holder = new Sqlite(database);
  holder.exec('begin immediate');
  expect(await refusalsOf(many(30, () => visitor().start()))).toEqual(
    Array(30).fill('unavailable'),
  );
  // One that had waited its turn and then its own time would have run into the request's timeout.
  expect(new Set(heard())).toEqual(new Set(['database is locked']));
  holder.exec('rollback');
  expect(await visitor().play(1)).toMatchObject({ score: 1 });
});

test('writes that gave up on a locked SQLite file leave no trace, and later ones are committed', async () => {
  const path = join(newFolder(), 'contest.sqlite');
  const db = new Kysely({ dialect: sharedSqlite(new Sqlite(path)) });
  onTestFinished(() => db.destroy());
  await sql`create table notes (text)`.execute(db);
  const note = (text, to = db) => to.insertInto('notes').values({ text });
  const noteInTransaction = (text) => db.transaction().execute((to) => note(text, to).execute());
  const other = new Sqlite(path);
  const stored = () => other.prepare('select text from notes').pluck().all();

  other.exec('begin immediate');
  const givenUp = await Promise.allSettled([
    note('alone').execute(),
    note('returning').returningAll().execute(),
    noteInTransaction('in a transaction'),
    sql`vacuum`.execute(db),
  ]);
  expect(givenUp.map(({ reason }) => reason?.code)).toEqual(Array(4).fill('SQLITE_BUSY'));
  other.exec('rollback');

  await sql`insert into notes values ('first')`.execute(db);
  expect(stored()).toEqual(['first']);
  await noteInTransaction('second');
  expect(stored()).toEqual(['first', 'second']);
});

describe.runIf(inject('postgres'))('when connections to PostgreSQL go silent', () => {
  test('one request is refused, and the next has new ones', async () => {
    const { address, drop } = await startRelay(await newPostgres());
    const { visitor, top, heard } = openContest({ database: address });
    await Promise.all(many(8, () => visitor().play(1)));
    drop();
    expect(await visitor().start()).toMatchObject({ refused: 'unavailable' });
    expect(heard()).toEqual([expect.stringContaining('timeout')]);
    for (const rows of await Promise.all(many(8, top))) expect(rows).toHaveLength(8);
  });

  test('in the middle of a transaction, its locks are let go', async () => {
    // On the shared server, so long a transaction would keep other tests from erasing a player.
    const postgres = await startPostgres({ fsync: 'off' });
    onTestFinished(postgres.stop);
    const { address, drop } = await startRelay(postgres.address);
    const { visitor, heard } = openContest({ database: address });
    const ann = visitor();
    await ann.play(1);
    const { query } = pg.Client.prototype;
    const spy = vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (text, ...rest) {
      if (text === 'commit') {
        drop();
        spy.mockRestore();
      }
      return query.call(this, text, ...rest);
    });
    expect(await ann.start()).toMatchObject({ refused: 'unavailable' });
    await vi.waitUntil(async () => (await ann.start()).attempt, 40_000);
    expect(heard().length).toBeGreaterThan(0);
  });

  test("a request on a site's own instance, which has no timeout, is refused too", async () => {
    const { address, drop } = await startRelay(await newPostgres());
    const pool = new pg.Pool({ connectionString: address });
    const clients = [];
    pool.on('connect', (client) => clients.push(client.on('error', () => {})));
    const database = new Kysely({ dialect: new PostgresDialect({ pool }) });
    const { visitor, heard } = openContest({ database });
    const ann = visitor();
    const begun = await ann.start();
    drop();
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ refused: 'unavailable' });
    expect(heard()).toEqual([expect.stringContaining('gave no answer')]);
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ score: 1 });
    await Promise.all(clients.map((client) => client.end()));
  });
});

test("a site's function that hangs holds up no entry, and its late code is kept", async () => {
  let resolve;
  const promise = new Promise((given) => (resolve = given));
  const ann = openContest({ rewards: [{ score: 1, code: () => promise }] }).visitor();
  expect(codesOf(await ann.play(1))).toEqual(['pending']);
  resolve('LATE');
  await vi.waitUntil(async () => codesOf(await ann.read())[0] === 'LATE', 20_000);
});

test('a hook that hangs holds up no entry, and a sign-in that hangs is refused', async () => {
  const never = () => new Promise(() => {});
  const [hooked, signedIn] = [openContest({ onEvent: never }), openContest({ player: never })];
  const answers = await Promise.all([hooked.visitor().play(1), signedIn.visitor().read()]);
  expect(answers).toMatchObject([{ score: 1 }, { refused: 'unavailable' }]);
  expect(signedIn.heard()).toEqual([expect.stringContaining('player function')]);
});
