// Databases that release 0.2.1 wrote.
import { copyFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { snake, verifyReplay, parseReplay } from 'grid-arcade/engine';
import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { askDatabase, askPostgres, codesOf, MINUTE } from './harness.js';
import { newFolder, newPostgres, openContest } from './harness.js';

const fixture = (name) => join(import.meta.dirname, '../fixtures/released/contest', name);
const asJson = (value) => JSON.parse(JSON.stringify(value));

const restore = {
  async sqlite() {
    const database = join(newFolder(), 'contest.sqlite');
    copyFileSync(fixture('sqlite.db'), database);
    return database;
  },
  async postgres() {
    const database = await newPostgres();
    await askPostgres(readFileSync(fixture('postgres.sql'), 'utf8'), database);
    return database;
  },
};

describe.each(['sqlite', ...(inject('postgres') ? ['postgres'] : [])])('on %s', (kind) => {
  const released = JSON.parse(readFileSync(fixture(`${kind}.json`)));
  const { settings, keys, begun } = released;
  const open = (database, more) =>
    openContest({ game: snake, database, now: () => released.now + MINUTE, ...settings, ...more });

  test('every record is there, also for a script that comes first', async () => {
    const { contest } = open(await restore[kind](), { options: undefined });
    for (const list of ['leaderboard', 'entries', 'rewards']) {
      expect(asJson(await contest[list]())).toMatchObject(released[list]);
    }
    for (const { entry, score } of released.entries) {
      const replay = await contest.replay(entry);
      const options = { ...settings.options, seed: parseReplay(replay).seed };
      expect(verifyReplay(replay, { game: snake, options }).scores).toEqual([score]);
    }
    expect((await contest.stats()).total).toMatchObject({ players: 5, games: 7, entries: 6 });
  });

  test('players are listed by their first games, after any newcomer', async () => {
    const database = await restore[kind]();
    const earlier = await askDatabase(
      database,
      'select player from arcade_attempts group by player order by min(started_at) desc, player',
    );
    const { contest, player } = open(database);
    await player('Newcomer');
    expect(await contest.players()).toMatchObject([{ name: 'Newcomer' }, ...earlier]);
  });

  test('players are known, a game begun before is accepted, and no code is given again', async () => {
    const database = await restore[kind]();
    const rewards = [{ score: 3, codes: [...settings.rewards[0].codes, 'TEN-4', 'TEN-5'] }];
    const sites = [1, 2, 3].map(() => open(database, { rewards }));
    const [adder, krait] = await Promise.all(
      [keys.Adder, keys.Krait, keys.Boa].map((key, i) => sites[i].visitor({ key }).read()),
    );
    expect(adder.me).toMatchObject({ name: 'Adder', best: 2, attemptsLeft: 2 });
    expect([codesOf(adder), codesOf(krait)]).toEqual([['TEN-1'], ['TEN-4']]);
    const [{ visitor, top }] = sites;
    expect(await visitor({ key: keys.Cobra }).start()).toMatchObject({ refused: 'banned' });
    expect(codesOf(await visitor({ key: begun.key }).enter(begun, begun.replay))).toEqual([
      'TEN-5',
    ]);
    expect(await top()).toEqual(['1 ? 6', '2 Boa 5', '3 Krait 3', '4 Adder 2']);
  });

  test('other rules are noticed from its entries', async () => {
    const { visitor, heard } = open(await restore[kind](), { options: { columns: 20, rows: 18 } });
    expect(await visitor().read()).toMatchObject({ refused: 'unavailable' });
    expect(heard()).toEqual([expect.stringContaining('columns is 14 there and 20 here')]);
    expect(await visitor({ key: begun.key }).enter(begun, begun.replay)).toMatchObject({
      score: 6,
    });
  });

  test.runIf(kind === 'postgres')(
    'a contest whose withSchema was ignored stays where its data is',
    async () => {
      const pool = new pg.Pool({ connectionString: await restore.postgres() });
      const database = new Kysely({ dialect: new PostgresDialect({ pool }) });
      onTestFinished(() => database.destroy());
      for (let deploy = 0; deploy < 2; deploy++) {
        expect(await open(database.withSchema('games')).top()).toHaveLength(3);
      }
    },
  );
});
