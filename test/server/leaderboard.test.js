import fc from 'fast-check';
import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { DAY, HOUR, lines, MINUTE, onBothDatabases, openContest, token } from './harness.js';

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });

  test('each player has their best, and of equal scores the earlier comes first', async () => {
    const { player, top } = await open();
    const ann = await player('Ann', 3, 8, 5);
    await player('Bob', 8);
    await player('Cy', 0);
    await ann.play(8);
    expect(await top()).toEqual(['1 Ann 8', '1 Bob 8', '3 Cy 0']);
  });

  test('a player sees the top ten and the ranks around their own', async () => {
    const { player } = await open();
    const players = [];
    for (const score of [20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 9, 9, 9, 7, 6, 6, 5]) {
      players.push(await player(`p${players.length}`, score));
    }
    const { standings, me } = await players[14].read();
    expect(standings.players).toBe(17);
    expect(standings.top.map(({ rank }) => rank)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(lines(standings.around)).toEqual([
      '11 p12 9',
      '14 p13 7',
      '15 p14 6 *',
      '15 p15 6',
      '17 p16 5',
    ]);
    expect(me).toMatchObject({ best: 6, rank: 15 });
    const ninth = (await players[8].read()).standings;
    expect(lines([...ninth.top.slice(8), ...ninth.around])).toEqual([
      '9 p8 12 *',
      '10 p9 11',
      '11 p10 9',
    ]);
  });

  test('scores below zero are ranked', async () => {
    const { player, top } = await open({ options: { points: -1 } });
    await player('Ann', 5, 2);
    await player('Bob', 0);
    expect(await top()).toEqual(['1 Bob 0', '2 Ann -2']);
  });

  test('ranks stay true through any entries, hidings and bans, done at once', async () => {
    const database = await newDatabase();
    const scores = fc.array(fc.nat(6), { minLength: 1, maxLength: 3 });
    const fate = fc.constantFrom('stays', 'stays', 'hidden', 'banned', 'erased');
    const everybody = fc.array(fc.record({ scores, fate }), { minLength: 4, maxLength: 9 });
    const points = fc.constantFrom(1, 64, -64, 99);

    async function check(people, points) {
      const { contest, player } = openContest({ database, id: token(), options: { points } });
      await Promise.all(people.map((one, i) => player(`${i}`, ...one.scores)));
      const left = await Promise.all(
        (await contest.leaderboard()).map(async (best) => {
          const { scores, fate } = people[best.name];
          const sorted = scores.map((count) => count * points).sort((a, b) => b - a);
          if (fate === 'hidden') await contest.hide(best.entry);
          if (fate === 'banned') await contest.ban(best.player);
          if (fate === 'erased') await contest.erase(best.player);
          return { name: best.name, score: { stays: sorted[0], hidden: sorted[1] }[fate] };
        }),
      );
      const ranked = left
        .filter(({ score }) => score !== undefined)
        .map((one) => ({ ...one, rank: 1 + left.filter(({ score }) => score > one.score).length }));
      const all = lines(await contest.leaderboard());
      expect(all.toSorted()).toEqual(lines(ranked).sort());
      for (const offset of all.keys()) {
        expect(lines(await contest.leaderboard({ offset }))).toEqual(all.slice(offset));
      }
      await contest.close();
    }
    await fc.assert(fc.asyncProperty(everybody, points, check), { seed: 19, numRuns: 10 });
  });

  test('a daily leaderboard starts afresh at midnight in its time zone', async () => {
    const { player, top, clock, contest } = await open({ period: 'daily', timeZone: 'Asia/Tokyo' });
    const ann = await player('Ann', 9);
    const midnight = Date.parse('2027-03-03T15:00Z');
    expect((await ann.read()).rules.resetsAt).toBe(midnight);
    clock.now = midnight - 1;
    expect(await top()).toEqual(['1 Ann 9']);
    clock.now = midnight;
    expect(await top()).toEqual([]);
    await ann.play(2);
    expect(await top()).toEqual(['1 Ann 2']);
    const yesterday = await contest.leaderboard({ at: '2027-03-03 12:00' });
    expect(yesterday).toMatchObject([{ score: 9, period: '2027-03-03' }]);
  });

  test('a game counts for the day on which it began, until that leaderboard is final', async () => {
    const { visitor, clock, contest } = await open({ period: 'daily' });
    const ann = visitor();
    const [first, second] = [await ann.start(), await ann.start()];
    const at = new Date(clock.now);
    clock.now += 12 * HOUR + 59 * MINUTE;
    expect(await ann.enter(first, clicks(3, first))).toMatchObject({ late: false });
    clock.now += MINUTE;
    expect(await ann.enter(second, clicks(8, second))).toMatchObject({ score: 8, late: true });
    expect(lines(await contest.leaderboard({ at }))).toEqual(['1 ? 3']);
    expect(await contest.leaderboard()).toEqual([]);
    expect(await contest.entries()).toHaveLength(2);
  });

  test('games begin between opening and closing, and the last leaderboard stays', async () => {
    const times = { opens: '2027-03-03 14:00', closes: '2027-03-04 00:00' };
    const { visitor, clock, top } = await open({ ...times, period: 'daily' });
    const ann = visitor();
    expect((await ann.read()).rules.status).toBe('upcoming');
    expect(await ann.start()).toMatchObject({ refused: 'not-open' });
    clock.now += 2 * HOUR;
    const begun = await ann.start();
    clock.now += 10 * HOUR;
    expect((await ann.read()).rules.status).toBe('closed');
    expect(await ann.start()).toMatchObject({ refused: 'closed' });
    await ann.enter(begun, clicks(4, begun));
    clock.now += 30 * DAY;
    expect(await top()).toEqual(['1 ? 4']);
  });

  test('attempts are counted when games begin, also at once, and come back', async () => {
    const { visitor, clock } = await open({ attempts: 3, attemptsPeriod: 'daily' });
    const ann = visitor();
    const nonce = token();
    const first = await ann.send('start', { nonce });
    expect(first.me.attemptsLeft).toBe(2);
    const rush = await Promise.all([1, 2, 3, 4, 5].map(ann.start));
    expect(rush.filter(({ refused }) => refused === 'no-attempts')).toHaveLength(3);
    expect(await ann.send('start', { nonce })).toMatchObject({ seed: first.seed });
    expect((await visitor().send('start', { nonce })).attempt).not.toBe(first.attempt);
    clock.now = first.rules.attempts.resetsAt;
    expect((await ann.read()).me.attemptsLeft).toBe(3);
  });

  test('a name can follow the entry and be corrected, and stays text', async () => {
    const { visitor, top } = await open();
    const ann = visitor();
    await ann.play(3);
    expect(await top()).toEqual(['1 ? 3']);
    for (const name of ['Anm', "'); drop table x;--", '<b>$1 ?</b>', '007', '👩‍🚀 安']) {
      expect((await ann.send('name', { name })).me.name).toBe(name);
      await ann.play(1);
      expect((await ann.read()).standings.top).toMatchObject([{ name }]);
    }
  });

  test("a player of the site's sign-in is the same on every device", async () => {
    const users = { ann: { id: 7, name: 'Ann' }, bob: { id: 'user-b' } };
    const player = async ({ headers }) => users[headers.get('Authorization')];
    const { visitor, top } = await open({ player });
    const signedIn = (user) => visitor({ headers: { Authorization: user } });
    await signedIn('ann').play(3);
    await signedIn('ann').play(5);
    await signedIn('bob').play(4);
    await signedIn('bob').send('name', { name: 'Bobby' });
    expect(await top()).toEqual(['1 Ann 5', '2 Bobby 4']);
    expect((await signedIn('ann').read()).me).toMatchObject({ name: 'Ann', nameFixed: true });
    expect((await signedIn('ann').send('name', { name: 'X' })).refused).toBe('name-refused');
    expect((await visitor().read()).me).toBeUndefined();
    expect(await visitor().start()).toMatchObject({ refused: 'sign-in' });
  });
});
