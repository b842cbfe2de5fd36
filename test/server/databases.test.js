import { copyFileSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inspect } from 'node:util';
import * as kysely from 'kysely';
import * as nextKysely from 'kysely-next';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test, vi } from 'vitest';
import { askDatabase, askPostgres, codesOf, newFolder, newPostgres } from './harness.js';
import { onBothDatabases, openContest, token } from './harness.js';

test('a file is made when first needed, and one that cannot be is tried again', async () => {
  const folder = join(newFolder(), 'data');
  const database = join(folder, 'contest.sqlite');
  const onError = vi.fn();
  const ann = openContest({ database, onError }).visitor();
  expect(await ann.read()).toMatchObject({ refused: 'unavailable' });
  expect(onError.mock.calls[0][0].message).toContain(database);
  mkdirSync(folder);
  openContest({ database });
  expect(existsSync(database)).toBe(false);
  expect(await ann.play(1)).toMatchObject({ score: 1 });
});

test('closing waits for what is under way, and leaves everything in the one file', async () => {
  const [database, copy] = ['contest', 'copy'].map((name) => join(newFolder(), `${name}.sqlite`));
  const { contest, player } = openContest({ database });
  const { entries } = await player('Ann', 2, 5);
  await Promise.all([contest.hide(entries[1]), contest.close()]);
  await expect(contest.entries()).rejects.toThrow('after its close()');
  copyFileSync(database, copy);
  expect(await openContest({ database: copy }).top()).toEqual(['1 Ann 2']);
});

test.each([
  ['0.28', kysely],
  ['0.29', nextKysely],
])(
  "a site's own instance of Kysely %s is used, whatever its plugins, and left open",
  async (_, library) => {
    const { CamelCasePlugin, Kysely, sql, SqliteDialect } = library;
    const dialect = new SqliteDialect({ database: new Sqlite(':memory:') });
    const database = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
    const { contest, player, top } = openContest({ database });
    await player('Ann', 2);
    expect(await top()).toEqual(['1 Ann 2']);
    await contest.close();
    expect((await sql`select 1 as one`.execute(database)).rows).toEqual([{ one: 1 }]);
  },
);

test.runIf(inject('postgres'))('a contest outlives the loss of its connections', async () => {
  const database = await newPostgres();
  const onError = vi.fn();
  const { player, top } = openContest({ database, onError });
  await player('Ann', 2);
  await askPostgres(
    `select pg_terminate_backend(pid) from pg_stat_activity
     where datname = current_database() and pid <> pg_backend_pid()`,
    database,
  );
  await vi.waitUntil(() => onError.mock.calls.length, 30_000);
  expect(await top()).toEqual(['1 Ann 2']);
});

test.each(['.next/standalone', '.next/standalone/apps/shop', '.output/server'])(
  'a server that runs in %s keeps its file beside that build',
  async (inside) => {
    const site = newFolder();
    const cwd = vi.spyOn(process, 'cwd').mockReturnValue(join(site, inside));
    const { player } = openContest({ database: 'scores.sqlite' });
    cwd.mockRestore();
    await player('Ann', 2);
    expect(readdirSync(site)).toContain('scores.sqlite');
  },
);

test('a script in another folder is told which file it looked for, and makes none', async () => {
  const folder = newFolder();
  const database = join(folder, 'contest.sqlite');
  const { contest, top } = openContest({ database });
  await expect(contest.csv()).rejects.toThrow(`There is no file ${database}`);
  expect(readdirSync(folder)).toEqual([]);
  const [script, page] = await Promise.allSettled([contest.entries(), top()]);
  expect([script.status, page.value]).toEqual(['rejected', []]);
});

onBothDatabases((newDatabase) => {
  test('a script with another id is told which there are', async () => {
    const database = await newDatabase();
    await openContest({ database, id: 'spring' }).player('Ann', 1);
    await expect(openContest({ database, id: 'sprnig' }).contest.csv()).rejects.toThrow('"spring"');
  });

  test('an older server goes on after a later migration, unless that says it may not', async () => {
    const database = await newDatabase();
    await openContest({ database }).player('Ann', 2);
    const add = (name) =>
      askDatabase(database, `insert into arcade_migrations values ('${name}', '')`);
    await add('901 add a column');
    expect(await openContest({ database }).top()).toEqual(['1 Ann 2']);
    await add('902 move the scores (breaking)');
    const { visitor, heard } = openContest({ database });
    expect(await visitor().read()).toMatchObject({ refused: 'unavailable' });
    expect(heard()).toEqual([expect.stringContaining('Upgrade this server')]);
  });
});

test('a SQLite file that is up to date is opened and read while another program writes', async () => {
  const database = join(newFolder(), 'contest.sqlite');
  await openContest({ database }).player('Ann', 2);
  const writer = new Sqlite(database);
  writer.exec('begin immediate');
  expect(await openContest({ database }).top()).toEqual(['1 Ann 2']);
  writer.exec('rollback');
});

describe.runIf(inject('postgres'))('PostgreSQL', () => {
  function instance(connectionString, { Kysely, PostgresDialect } = kysely) {
    const database = new Kysely({
      dialect: new PostgresDialect({ pool: new pg.Pool({ connectionString }) }),
    });
    onTestFinished(() => database.destroy());
    return database;
  }

  const schemasOf = async (database) =>
    (
      await askPostgres(
        "select distinct schemaname from pg_tables where tablename like 'arcade%' order by 1",
        database,
      )
    ).map(({ schemaname }) => schemaname);

  test('an address may have the quotes of a .env file', async () => {
    const { player, top } = openContest({ database: ` "${await newPostgres()}"\n` });
    await player('Ann', 2);
    expect(await top()).toEqual(['1 Ann 2']);
  });

  test('a login that fails is logged without its password', async () => {
    const database = (await newPostgres()).replace('postgres@', 'nobody:hunter2@');
    const onError = vi.fn();
    await openContest({ database, onError }).visitor().read();
    const logged = inspect(onError.mock.calls, { depth: 9 });
    expect(logged).toContain('"nobody" does not exist');
    expect(logged).not.toContain('hunter2');
  });

  test('a script makes no tables in a database that has none', async () => {
    const database = await newPostgres();
    await expect(openContest({ database }).contest.csv()).rejects.toThrow('holds no contest');
    expect(await schemasOf(database)).toEqual([]);
  });

  test('a database that is up to date is opened without a lock', async () => {
    const database = await newPostgres();
    await openContest({ database }).player('Ann', 2);
    const readOnly = `${database}?options=-c default_transaction_read_only=on`;
    const holder = new pg.Client(database);
    await holder.connect();
    onTestFinished(() => holder.end());
    await holder.query('select pg_advisory_lock(7281946035)');
    expect(await openContest({ database: readOnly }).top()).toEqual(['1 Ann 2']);
  });

  test('under grants as on Supabase, the public role gets no row and changes none', async () => {
    const database = await newPostgres();
    const role = `anon_${token().slice(0, 8)}`;
    await askPostgres(
      `create role ${role} login;
       alter default privileges in schema public grant all on tables to ${role};
       create table arcade_shop (id int); insert into arcade_shop values (1)`,
      database,
    );
    const { player, top } = openContest({ database, rewards: [{ score: 1, codes: ['A'] }] });
    await player('Ann', 2);
    const asPublic = database.replace('postgres@', `${role}@`);
    const tables = await askPostgres(
      "select tablename from pg_tables where schemaname = 'public'",
      database,
    );
    const readable = [];
    for (const { tablename } of tables) {
      if ((await askPostgres(`select * from ${tablename}`, asPublic)).length)
        readable.push(tablename);
    }
    expect(readable).toEqual(['arcade_shop']);
    await askPostgres('update arcade_bests set minus_score = -99', asPublic);
    await expect(askPostgres('truncate arcade_bests', asPublic)).rejects.toThrow('permission');
    await expect(
      askPostgres("insert into arcade_taken_codes values ('B')", asPublic),
    ).rejects.toThrow('security');
    expect(await top()).toEqual(['1 Ann 2']);
    await expect(openContest({ database: asPublic }).contest.entries()).rejects.toThrow(
      'closed to this role',
    );
  });

  test.each([
    ['0.28', kysely],
    ['0.29', nextKysely],
  ])('the schema of an instance of Kysely %s is used for everything', async (_, library) => {
    const address = await newPostgres();
    const { contest, visitor, player, top } = openContest({
      database: instance(address, library).withSchema('Shop games'),
      rewards: [{ score: 1, codes: ['A', 'B'], perDay: 5 }],
      attempts: 3,
      onEvent() {},
    });
    await player('Ann', 2, 3);
    expect(codesOf(await visitor().play(1))).toEqual(['B']);
    const [winner] = (await contest.draw({ minScore: 2 })).winners;
    expect((await contest.stats()).total.entries).toBe(3);
    expect(await contest.csv('players', { search: 'an' })).toContain('"Ann"');
    await contest.erase(winner.player);
    expect(await top()).toEqual(['1 ? 1']);
    expect(await schemasOf(address)).toEqual(['Shop games']);
  });

  test('two schemas by search_path each have tables of their own', async () => {
    const address = await newPostgres();
    await askPostgres('create schema second', address);
    await openContest({ database: address }).player('Ann', 2);
    const second = openContest({ database: `${address}?options=-c search_path=second` });
    await second.player('Bob', 3);
    expect(await second.top()).toEqual(['1 Bob 3']);
    expect(await schemasOf(address)).toEqual(['public', 'second']);
  });
});
