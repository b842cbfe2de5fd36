import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { defineGame, snake } from 'grid-arcade/engine';
import { createContest } from 'grid-arcade/server';
import { CamelCasePlugin, Kysely, sql, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { expect, inject, test, vi } from 'vitest';
import { clicker } from './clicker.js';
import { askPostgres, newFolder, newPostgres, openContest } from './harness.js';

test.each([
  [{ game: undefined }, 'The game must be'],
  [{ options: { columns: 0 } }, 'Option columns'],
  [{ options: { seed: 1 } }, 'Option seed'],
  [{ options: { players: 2 } }, 'players'],
  [{ atempts: 3 }, 'atempts'],
  [{ attempts: 0 }, 'attempts'],
  [{ period: 'monthly' }, 'period'],
  [{ timeZone: 'Paris' }, 'timeZone'],
  [{ opens: '03/01/2027 09:00' }, 'opens'],
  [{ closes: '2027-03-31' }, 'a day with a time'],
  [{ closes: '2027-02-30 09:00' }, 'closes'],
  [{ opens: '2027-03-02 09:00', closes: '2027-03-01 09:00' }, 'later than opens'],
  [{ origins: ['blog.example'] }, 'origins[0]'],
  [{ origins: ['https://*.example'] }, 'origins[0]'],
  [{ database: '' }, 'database'],
  [{ database: 'mysql://me:secret@db.example' }, 'begins with mysql://.'],
  [{ rewards: [{ score: 1 }] }, 'either codes or code'],
  [{ rewards: [{ score: 1, codes: 'A,B' }] }, 'rewards[0].codes'],
  [{ rewards: [{ score: 1, label: ['Mug'], codes: [] }] }, 'rewards[0].label must be a string or'],
  [{ rewards: [{ score: 1, label: { de: 1 }, codes: [] }] }, 'rewards[0].label.de'],
  [{ rewards: [1, 1].map((score) => ({ score, codes: [] })) }, 'a score of their own'],
  [{ limits: { names: 3 } }, '"names"'],
  [{ game: defineGame({ ...clicker, turns: true }), maxPauseMs: 1 }, 'maxPauseMs'],
])('bad settings are refused at once, by name: %#', (settings, cause) => {
  expect(() => createContest({ game: snake, ...settings })).toThrow(cause);
});

const rulesAt = async (time, settings) =>
  (
    await openContest({ ...settings, now: () => Date.parse(time) })
      .visitor()
      .read()
  ).rules;

test.each([
  ['daily', 'Asia/Kathmandu', '2027-03-03T18:14Z', '2027-03-03T18:15Z'],
  ['daily', 'Europe/Paris', '2027-03-27T23:00Z', '2027-03-28T22:00Z'],
  ['daily', 'Europe/Paris', '2027-10-30T22:00Z', '2027-10-31T23:00Z'],
  // In Havana the clocks skip midnight in spring, and show it twice in autumn.
  ['daily', 'America/Havana', '2027-03-13T12:00Z', '2027-03-14T05:00Z'],
  ['daily', 'America/Havana', '2027-11-06T12:00Z', '2027-11-07T04:00Z'],
  ['weekly', 'Pacific/Auckland', '2027-01-03T10:59Z', '2027-01-03T11:00Z'],
  ['weekly', 'America/New_York', '2027-03-08T05:00Z', '2027-03-15T04:00Z'],
])('a %s leaderboard in %s, at %s, lasts until %s', async (period, timeZone, now, end) => {
  expect((await rulesAt(now, { period, timeZone })).resetsAt).toBe(Date.parse(end));
});

test.each([
  ['2027-07-01 09:00', '2027-07-01T07:00Z'],
  [' 2027-01-01T09:00:30 ', '2027-01-01T08:00:30Z'],
  ['2027-07-01T09:00:00.000Z', '2027-07-01T09:00Z'],
  ['2027-07-01 09:00-04:00', '2027-07-01T13:00Z'],
  ['2027-07-01 24:00', '2027-07-01T22:00Z'],
  [new Date('2027-07-01T09:00Z'), '2027-07-01T09:00Z'],
])('in Paris, %j is %s', async (opens, moment) => {
  const rules = await rulesAt('2027-01-01', { opens, timeZone: 'Europe/Paris' });
  expect(rules.opensAt).toBe(Date.parse(moment));
});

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

test("a site's own Kysely instance is used, whatever its plugins, and left open", async () => {
  const dialect = new SqliteDialect({ database: new Sqlite(':memory:') });
  const database = new Kysely({ dialect, plugins: [new CamelCasePlugin()] });
  const { contest, player, top } = openContest({ database });
  await player('Ann', 2);
  expect(await top()).toEqual(['1 Ann 2']);
  await contest.close();
  expect((await sql`select 1 as one`.execute(database)).rows).toEqual([{ one: 1 }]);
});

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
