// What `erase` leaves in the database's own files.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Kysely, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { findServer } from '../../scripts/postgres.js';
import { askDatabase, askPostgres, newFolder, newPostgres } from './harness.js';
import { onBothDatabases, openContest, token } from './harness.js';
import { startPgBouncer } from './programs.js';

/** Those of some texts that a SQLite database's files, or a PostgreSQL database's tables and indexes, hold. */
async function onDisk(database, texts) {
  if (!database.startsWith('postgres')) {
    const folder = dirname(database);
    const files = readdirSync(folder).map((file) => readFileSync(join(folder, file)));
    return texts.filter((text) => files.some((file) => file.includes(text)));
  }
  await askPostgres('checkpoint', database);
  const files = await askPostgres(
    `select pg_read_binary_file(pg_relation_filepath(oid)) as bytes from pg_class
     where relnamespace::regnamespace::text in ('public', 'pg_toast') and not relisshared`,
    database,
  );
  return texts.filter((text) => files.some(({ bytes }) => bytes.includes(text)));
}

/** A campaign that Ann and Bob have signed up for, played and won, with the texts that tell of Ann. */
async function campaignIn(database) {
  let code;
  const site = openContest({
    database,
    signUp: { terms: '/terms', sendMail: ({ text }) => ([code] = /\d{6}/.exec(text) ?? []) },
    rewards: [{ score: 1, codes: ['A', 'B'] }],
    dailySeed: true,
    onEvent() {},
  });
  for (const [i, name] of ['Annabel', 'Bob'].entries()) {
    const one = site.visitor();
    const consent = `${name} agrees`;
    await one.send('sign-up', { email: `${name}@example.com`, consent, optIns: [] });
    await one.send('confirm', { code });
    await one.send('name', { name });
    await one.play(i ? 2 : 50);
  }
  await site.contest.draw({ winners: 2 });
  const [{ player }] = await site.contest.leaderboard();
  const traces = [player, 'Annabel', 'annabel@'];
  return { ...site, traces, erase: () => site.contest.erase(player) };
}

onBothDatabases((newDatabase) => {
  test('no file keeps the id, name, address or consent of an erased player', async () => {
    const database = await newDatabase();
    const { erase, traces, top } = await campaignIn(database);
    expect(await onDisk(database, traces)).toEqual(traces);
    await erase();
    expect(await onDisk(database, traces)).toEqual([]);
    expect(await top()).toEqual(['1 Bob 2']);
  });

  test('what is too large to rewrite is left, and the developer is told what to run', async () => {
    const database = await newDatabase();
    const { erase, traces, top, heard } = await campaignIn(database);
    await askDatabase(
      database,
      `with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < 36000)
       insert into arcade_consents (contest, player, name, given, wording, given_at)
       select 'other', 'other', 'terms', 1, '${'x'.repeat(1500)}', n from crowd`,
    );
    await erase();
    expect(await top()).toEqual(['1 Bob 2']);
    const statements = heard().flatMap((message) => message.split('run: ')[1].split('; '));
    expect(statements[0]).toMatch(/^vacuum( \(full, analyze\) arcade_consents)?$/);
    for (const statement of statements) await askDatabase(database, statement);
    expect(await onDisk(database, traces)).toEqual([]);
  });
});

test("a site's own SQLite file loses the copies that earlier writes left in it", async () => {
  const file = join(newFolder(), 'site.sqlite');
  const sqlite = new Sqlite(file);
  // As release 0.2 wrote through an instance: without `secure_delete`.
  sqlite.exec(`create table earlier as select '${'Annabel '.repeat(50_000)}'; drop table earlier`);
  const database = new Kysely({ dialect: new SqliteDialect({ database: sqlite }) });
  const { erase, traces } = await campaignIn(database);
  await erase();
  expect(await onDisk(file, traces)).toEqual([]);
});

describe.runIf(inject('postgres'))('PostgreSQL', () => {
  test.runIf(findServer('pgbouncer'))('nothing is left behind PgBouncer either', async () => {
    const direct = await newPostgres();
    const { contest, erase, traces } = await campaignIn(await startPgBouncer(direct));
    await erase();
    expect(await onDisk(direct, traces)).toEqual([]);
    await contest.close();
  });

  test('the planner keeps no sample of addresses', async () => {
    const database = await newPostgres();
    await campaignIn(database);
    await askPostgres('analyze', database);
    const samples = JSON.stringify(
      await askPostgres(
        "select histogram_bounds::text from pg_stats where tablename = 'arcade_players'",
        database,
      ),
    );
    expect(samples).toContain('Bob');
    expect(samples).not.toContain('@example.com');
  });

  test.each([
    ['has a table locked', 'begin; lock arcade_players in access share mode'],
    ['can still see the player', 'begin isolation level repeatable read; select 1'],
  ])('while a transaction %s, the developer is told what is left', async (_, begin) => {
    const database = await newPostgres();
    const { erase, traces, top, heard } = await campaignIn(database);
    const other = new pg.Client(database);
    await other.connect();
    onTestFinished(() => other.end());
    await other.query(begin);
    await erase();
    expect(await top()).toEqual(['1 Bob 2']);
    expect(await onDisk(database, traces)).toEqual(traces);
    expect(heard()).toEqual([expect.stringMatching(/run: vacuum .*arcade_players/)]);
  });

  test('a role that does not own the tables erases, and the developer is told what is left', async () => {
    const database = await newPostgres();
    const { traces, top } = await campaignIn(database);
    const role = `script_${token().slice(0, 8)}`;
    await askPostgres(
      `create role ${role} login bypassrls; grant all on all tables in schema public to ${role}`,
      database,
    );
    const script = openContest({ database: database.replace('postgres@', `${role}@`) });
    await script.contest.erase(traces[0]);
    expect(await top()).toEqual(['1 Bob 2']);
    expect(script.heard()).toEqual([expect.stringMatching(/run: vacuum .*arcade_players/)]);
  });
});
