import { join } from 'node:path';
import { expect, test } from 'vitest';
import { askDatabase, DAY, newFolder, onBothDatabases, openContest } from './harness.js';

const namesOf = (drawn) => drawn.map(({ name }) => name).sort();

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });

  test('a draw is among those above a score who are not banned or hidden, once each', async () => {
    const { contest, player, clock } = await open();
    const [ann, bob] = [await player('Ann', 5, 6, 7), await player('Bob', 5)];
    await player('Low', 4);
    await contest.hide((await player('Hidden', 9)).entries[0]);
    await player('Banned', 20);
    await contest.ban((await contest.leaderboard())[0].player);
    const drawn = await contest.draw({ winners: 1, reserves: 5, minScore: 5 });
    expect(drawn).toMatchObject({
      number: 1,
      drawnAt: new Date(clock.now),
      entrants: 2,
      minScore: 5,
    });
    expect([drawn.winners.length, namesOf([...drawn.winners, ...drawn.reserves])]).toEqual([
      1,
      ['Ann', 'Bob'],
    ]);
    expect((await contest.entrants(1)).sort()).toEqual([ann.entries[2], bob.entries[0]].sort());
    expect(await contest.draws()).toEqual([drawn]);
  });

  test('a repeat is another stored draw, without the earlier winners but with the reserves', async () => {
    const { contest, player } = await open();
    for (const name of ['Ann', 'Bob']) await player(name, 1);
    const first = await contest.draw({ reserves: 1 });
    expect(await contest.draw()).toMatchObject({ number: 2, entrants: 1, winners: first.reserves });
    await expect(contest.draw()).rejects.toThrow('nobody to draw');
    await contest.erase(first.winners[0].player);
    expect((await contest.draws()).map(({ winners }) => winners)).toEqual([[{}], first.reserves]);
  });

  test('draws at the same time give nobody two prizes', async () => {
    const { contest, player } = await open();
    await player('Ann', 1);
    const results = await Promise.allSettled([contest.draw(), contest.draw(), contest.draw()]);
    expect(results.filter(({ value }) => value)).toHaveLength(1);
    expect(await contest.draws()).toHaveLength(1);
  });

  test('a day after the close is not taken for the last, and a winner who is banned is marked', async () => {
    const { contest, player, clock } = await open({ period: 'daily', closes: '2027-03-04 00:00' });
    await player('Ann', 1);
    clock.now += 40 * DAY;
    await expect(contest.draw({ at: '2027-04-01 12:00' })).rejects.toThrow('"2027-04-01" has no');
    await contest.ban((await contest.draw()).winners[0].player);
    expect((await contest.draws())[0].winners).toMatchObject([{ name: 'Ann', banned: true }]);
  });

  test('a draw is from one day, or from all of them', async () => {
    const { contest, player, clock } = await open({ period: 'daily' });
    const ann = await player('Ann', 1);
    await player('Bob', 1);
    clock.now += DAY;
    await ann.play(1);
    await player('Cy', 1);
    expect(await contest.draw({ overall: true })).toMatchObject({ period: 'overall', entrants: 3 });
    const [earlier] = (await contest.draws())[0].winners;
    const { period, winners } = await contest.draw({ at: '2027-03-03 12:00', winners: 9 });
    expect([period, namesOf(winners)]).toEqual([
      '2027-03-03',
      ['Ann', 'Bob'].filter((name) => name !== earlier.name),
    ]);
    await expect(contest.draw({ winner: 3 })).rejects.toThrow('"winner"');
    await expect(contest.draw({ winners: 0 })).rejects.toThrow('winners');
  });
});

test('each player is as likely to win, however often they played', async () => {
  const database = join(newFolder(), 'contest.sqlite');
  const { contest, player } = openContest({ database });
  await player('Ann', 1, 2, 3, 4, 5, 6, 7, 8);
  await player('Bob', 1);
  await player('Cy', 1);
  const wins = { Ann: 0, Bob: 0, Cy: 0 };
  for (let i = 0; i < 150; i++) {
    wins[(await contest.draw()).winners[0].name]++;
    await askDatabase(database, 'delete from arcade_winners');
  }
  // A fair draw gives somebody under 20 wins of 150 once in twenty million runs.
  expect(Math.min(...Object.values(wins))).toBeGreaterThanOrEqual(20);
});
