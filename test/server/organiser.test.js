import { parseReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { onBothDatabases, openContest } from './harness.js';

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });

  test('entries are listed from the newest, by page and by player', async () => {
    const { contest, player } = await open();
    await player('Ann', 3, 1);
    await player('Bob', 2);
    const scores = async (filter) => (await contest.entries(filter)).map(({ score }) => score);
    const [first] = await contest.leaderboard();
    expect(await scores()).toEqual([2, 1, 3]);
    expect(await scores({ offset: 1, limit: 1 })).toEqual([1]);
    expect(await scores({ player: first.player })).toEqual([1, 3]);
    await expect(contest.entries({ name: 'Ann' })).rejects.toThrow('"name"');
    await expect(contest.entries({ limit: -1 })).rejects.toThrow('limit');
  });

  test('a script with another period is told so, and not given an empty leaderboard', async () => {
    const database = await newDatabase();
    const daily = await open({ database, period: 'daily' });
    await daily.top();
    expect(await daily.contest.leaderboard()).toEqual([]);
    await daily.player('Ann', 3);
    const { contest } = await open({ database });
    await expect(contest.csv()).rejects.toThrow('period is "daily" there and "all-time" here');
  });

  test('a hidden entry gives way to the next best, and only the organiser can watch it', async () => {
    const { contest, player, top } = await open();
    const ann = await player('Ann', 9, 2);
    await player('Bob', 5);
    const [entry] = ann.entries;
    await contest.hide(entry);
    expect(await top()).toEqual(['1 Bob 5', '2 Ann 2']);
    expect(await ann.send('watch', { entry })).toMatchObject({ refused: 'unknown-entry' });
    expect(parseReplay(await contest.replay(entry)).ticks).toBe(10);
    await contest.hide(entry, false);
    expect(await top()).toEqual(['1 Ann 9', '2 Bob 5']);
    await expect(contest.hide('Ann')).rejects.toThrow('The entry must be');
  });

  test('a banned player is off the leaderboard and cannot play, until it is undone', async () => {
    const { contest, player, top } = await open();
    const ann = await player('Ann', 9);
    await player('Bob', 5);
    const begun = await ann.start();
    const [{ player: id, entry }] = await contest.leaderboard();
    await contest.ban(id);
    expect(await top()).toEqual(['1 Bob 5']);
    expect(await ann.start()).toMatchObject({ refused: 'banned' });
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ refused: 'banned' });
    expect(await ann.send('watch', { entry })).toMatchObject({ refused: 'unknown-entry' });
    await contest.ban(id, false);
    expect(await top()).toEqual(['1 Ann 9', '2 Bob 5']);
    await expect(contest.ban('Ann')).rejects.toThrow('The player must be');
  });

  test('nothing is left of an erased player, and their code is not given again', async () => {
    const { contest, player, top } = await open({ rewards: [{ score: 1, codes: ['A', 'B'] }] });
    const ann = await player('Ann', 9);
    const begun = await ann.start();
    const [{ player: id }] = await contest.rewards();
    await contest.erase(id);
    expect([await contest.entries(), await contest.rewards(), await top()]).toEqual([[], [], []]);
    expect((await ann.read()).me).toEqual({ nameFixed: false, rewards: [] });
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ refused: 'unknown-attempt' });
    await player('Bob', 1);
    expect(await contest.rewards()).toMatchObject([{ name: 'Bob', code: 'B' }]);
  });

  test('in the CSV, names are text and never formulas', async () => {
    const { contest, player } = await open({ rewards: [{ score: 5, codes: ['A'] }] });
    const names = ['Zoë "Z", Jr', '=1+1', '@a;-2', '+1', '-1'];
    for (const [i, name] of names.entries()) await player(name, 5 - i);
    const rows = (await contest.csv()).split('\r\n');
    expect(rows.map((row) => row.split(/,"anonymous-|,player/)[0])).toEqual([
      '\uFEFFrank,name,score',
      `1,"Zoë ""Z"", Jr",5`,
      `2,"'=1+1",4`,
      `3,"'@a;'-2",3`,
      `4,"'+1",2`,
      `5,"'-1",1`,
      '',
    ]);
    expect(rows[1]).toMatch(
      /"all-time",2027-03-03T12:01:00.000Z,600,60000,true,false,false,false$/,
    );
    expect(await contest.csv('rewards')).toContain('"given","A",');
    expect((await contest.csv('entries', { limit: 2 })).split('\r\n')).toHaveLength(4);
  });
});
