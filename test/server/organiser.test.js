import { parseReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { DAY, HOUR, onBothDatabases, openContest } from './harness.js';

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

  test('erasing by a name, an entry or a typing error is an error, and not a deed', async () => {
    const { contest, player, top } = await open();
    const [entry] = (await player('Ann', 9)).entries;
    const [{ player: id }] = await contest.leaderboard();
    for (const slip of ['Ann', entry, id.slice(1), 'ann@example.com', undefined]) {
      await expect(contest.erase(slip)).rejects.toThrow('The player must be');
    }
    expect(await top()).toEqual(['1 Ann 9']);
  });

  test('a name that the organiser gives stays, whatever the player or the sign-in says', async () => {
    const player = ({ headers }) => ({ id: 7, name: headers.get('X-Name') });
    const { contest, visitor, top } = await open({ player });
    const named = visitor({ headers: { 'X-Name': 'Rude' } });
    await named.play(3);
    await contest.rename(7, ' Player  7 ');
    expect((await named.play(4)).me).toMatchObject({ name: 'Player 7', nameFixed: true });
    expect(await visitor().send('name', { name: 'Rude' })).toMatchObject({ refused: 'name-fixed' });
    expect(await top()).toEqual(['1 Player 7 4 *']);
    await expect(contest.rename(8, 'Bob')).rejects.toThrow('The player must be');
    await expect(contest.rename(7, ' ')).rejects.toThrow('visible');
  });

  test('names are fixed once the results are', async () => {
    const { player, clock, top } = await open({ closes: '2027-03-04 00:00' });
    const ann = await player('Anm', 3);
    clock.now += 12 * HOUR;
    await ann.send('name', { name: 'Ann' });
    clock.now += HOUR;
    expect(await ann.send('name', { name: 'Buy now' })).toMatchObject({ refused: 'name-fixed' });
    expect(await ann.read()).toMatchObject({ rules: { final: true }, me: { nameFixed: true } });
    expect(await top()).toEqual(['1 Ann 3']);
  });

  test('a banned winner is marked, and a code in the CSV can be used as it is shown', async () => {
    const { contest, player } = await open({ rewards: [{ score: 1, codes: ['-AB12', '00123'] }] });
    await player('Ann', 2);
    await player('Bob', 1);
    await contest.ban((await contest.leaderboard())[0].player);
    expect(await contest.rewards()).toMatchObject([{ banned: false }, { banned: true }]);
    expect((await contest.csv('rewards')).match(/"given","[^"]*"/g)).toEqual([
      '"given","\t00123"',
      '"given","\t-AB12"',
    ]);
  });

  test('players are listed from the newest, also across pages and in a search', async () => {
    const { contest, player, clock } = await open({ limits: { addressRate: 9999 } });
    const first = await player('Ann 0');
    // Each three come in the same millisecond, so the first page of 500 ends in a tie.
    for (let i = 3; i < 513; i++) {
      if (i % 3 === 0) clock.now++;
      await player(`Ann ${Math.floor(i / 3)}`);
    }
    await first.play(1);
    const all = Array.from({ length: 511 }, (_, i) => `Ann ${170 - Math.floor(i / 3)}`);
    const names = async (filter) => (await contest.players(filter)).map(({ name }) => name);
    expect(await names()).toEqual(all);
    expect(await names({ search: 'ann' })).toEqual(all);
    expect(await names({ offset: 2, limit: 2 })).toEqual(['Ann 170', 'Ann 169']);
  });

  test('players are found by any part of a name', async () => {
    const { contest, player } = await open();
    for (const name of ['Élodie', 'Mélodie', '100%', 'a_b', 'axb']) await player(name);
    const found = async (filter) => (await contest.players(filter)).map(({ name }) => name).sort();
    expect(await found({ search: 'élod' })).toEqual(['Mélodie', 'Élodie']);
    expect(await found({ search: 'ODIE' })).toHaveLength(2);
    expect(await found({ search: 'odie', offset: 1 })).toHaveLength(1);
    expect([await found({ search: '%' }), await found({ search: '_' })]).toEqual([
      ['100%'],
      ['a_b'],
    ]);
    expect(await found()).toHaveLength(5);
  });

  test('the figures count each day in the time zone, and mark an odd pace', async () => {
    const { contest, player, clock } = await open({
      period: 'daily',
      timeZone: 'Asia/Tokyo',
      limits: { networkCodes: 1 },
      rewards: [{ score: 2, label: 'Mug', codes: ['A', 'B', 'C'] }],
    });
    const ann = await player('Ann', 1, 3);
    await player('Bob', 300);
    clock.now += 2 * DAY - 8 * HOUR;
    await ann.start();
    await ann.play(1);
    const none = { signUps: 0, players: 0, games: 0, entries: 0, rewards: 0 };
    const stats = await contest.stats();
    expect(stats).toEqual({
      total: { ...none, players: 2, games: 5, entries: 4, rewards: 2 },
      days: [
        { ...none, day: '2027-03-03', players: 2, games: 3, entries: 3, rewards: 2 },
        { ...none, day: '2027-03-04' },
        { ...none, day: '2027-03-05', games: 2, entries: 1 },
      ],
      periods: [
        { period: '2027-03-05', at: new Date('2027-03-04T15:00Z'), players: 1 },
        { period: '2027-03-03', at: new Date('2027-03-02T15:00Z'), players: 2 },
      ],
      rewards: [{ score: 2, label: 'Mug', given: 1, held: 1, owed: 0, left: 2 }],
    });
    expect(await contest.leaderboard({ at: stats.periods[1].at })).toMatchObject([
      { name: 'Bob', oddPace: false },
      { name: 'Ann', oddPace: true },
    ]);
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

test.each([
  ...['DEC-25', 'May10', '12E-3', '1e5', '12.50', '50%', '1-2', '123456789012'].map((code) => [
    code,
    true,
  ]),
  ...['1234', 'E-12', 'MARKET10', 'AB-12', 'ПРИЗ-1'].map((code) => [code, false]),
])(
  'whether a spreadsheet would change the code %s, so that it gets a tab: %s',
  async (code, hasTab) => {
    const { contest, player } = openContest({ rewards: [{ score: 1, codes: [code] }] });
    await player('Ann', 1);
    expect(await contest.csv('rewards')).toContain(hasTab ? `"\t${code}"` : `"${code}"`);
  },
);
