import { defineGame, integer } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { clicker, clicks } from './clicker.js';
import { codesOf, HOUR, onBothDatabases, openContest, token } from './harness.js';

onBothDatabases((newDatabase) => {
  /** A contest in which Ann has begun a game, and her page after another deploy. */
  async function deployed(before, after) {
    const database = await newDatabase();
    const first = openContest({ database, ...before });
    await first.player('Bob', 2);
    const { key, start } = first.visitor();
    const begun = await start();
    const site = openContest({ database, ...after });
    site.clock.now += HOUR;
    return { ...site, first, begun, ann: site.visitor({ key }) };
  }

  test.each([
    [
      { options: { points: 9 } },
      { options: {} },
      /points is 9 there and 1 here.*id of its own.*rulesVersion: 2/,
    ],
    [{}, { period: 'daily' }, /period is "all-time" there and "daily" here.*start afresh\.$/],
    [{}, { period: 'daily', rulesVersion: 2 }, /period is "all-time"/],
    [{ period: 'weekly' }, { period: 'weekly', weekStart: 'friday' }, /weekStart is "monday"/],
    [{ period: 'daily' }, { period: 'daily', timeZone: 'Asia/Tokyo' }, /timeZone is "UTC"/],
    [{ rulesVersion: 4 }, { options: { points: 2 } }, /rulesVersion: 5/],
  ])('after %j, %j is an error that names the difference', async (before, after, error) => {
    const { ann, begun, heard, contest, first } = await deployed(before, after);
    expect(await ann.read()).toMatchObject({ refused: 'unavailable' });
    expect(await ann.start()).toMatchObject({ refused: 'unavailable' });
    expect(heard()).toEqual(Array(2).fill(expect.stringMatching(error)));
    await expect(contest.leaderboard()).rejects.toThrow(error);
    expect(await ann.enter(begun, clicks(3, begun))).toMatchObject({ late: false });
    expect(await first.top()).toHaveLength(2);
  });

  test('a score under easy rules gets no prize of a contest with hard ones', async () => {
    const hard = { rewards: [{ score: 20, codes: ['HARD'] }] };
    const { ann, begun } = await deployed({ options: { points: 9 } }, hard);
    expect(codesOf(await ann.enter(begun, clicks(3, begun)))).not.toContain('HARD');
  });

  test('with a new rulesVersion, a game is judged by the rules that it began under', async () => {
    const before = { options: { points: 9 } };
    const { ann, begun, top } = await deployed(before, { maxPauseMs: 60_000, rulesVersion: 2 });
    expect(await ann.enter(begun, clicks(3, begun))).toMatchObject({ score: 27 });
    const next = await ann.start();
    const byOldRules = clicks(4, { ...next, rules: begun.rules });
    expect(await ann.enter(next, byOldRules)).toMatchObject({ refused: 'bad-replay' });
    expect(await ann.enter(next, clicks(4, next))).toMatchObject({ score: 4 });
    expect(await top()).toEqual(['1 ? 27', '2 Bob 18']);
  });

  test('in a new time zone, the figures still list the leaderboard of each day', async () => {
    const timeZone = 'Pacific/Kiritimati';
    const daily = { period: 'daily' };
    const { contest } = await deployed(daily, { ...daily, timeZone, rulesVersion: 2 });
    const { periods } = await contest.stats();
    expect(periods).toMatchObject([{ period: '2027-03-03', players: 1 }]);
    expect(await contest.leaderboard({ at: periods[0].at })).toMatchObject([{ name: 'Bob' }]);
  });

  test('a new option of the game, other dates and other rewards are no difference', async () => {
    const options = { ...clicker.options, bonus: integer(0, 0, 9) };
    const { ann, begun, top } = await deployed(
      { options: { points: 1 } },
      { game: defineGame({ ...clicker, options }), attempts: 5, closes: '2028-01-01 00:00' },
    );
    expect(await ann.enter(begun, clicks(3, begun))).toMatchObject({ score: 3 });
    expect(await top()).toEqual(['1 ? 3', '2 Bob 2']);
  });

  test('a release that tunes or mends the game leaves a running contest as it was', async () => {
    const options = {
      ...clicker.options,
      points: integer(2, 1, 9),
      bonus: { ...integer(1, 0, 9), former: 0 },
    };
    const game = defineGame({ ...clicker, options });
    const { ann, begun } = await deployed({}, { game });
    expect(await ann.enter(begun, clicks(3, begun))).toMatchObject({ score: 3 });
    const next = await ann.start();
    expect(next.rules.options).toMatchObject({ points: 1, bonus: 0 });
    expect(await ann.enter(next, clicks(4, next, { game }))).toMatchObject({ score: 4 });
  });

  test('an attempt that is asked for again after new rules has those that it began under', async () => {
    const database = await newDatabase();
    const [key, nonce] = [token(), token()];
    await openContest({ database }).visitor({ key }).send('start', { nonce });
    const ann = openContest({ database, options: { points: 2 }, rulesVersion: 2 }).visitor({ key });
    const again = await ann.send('start', { nonce });
    expect(await ann.enter(again, clicks(3, again))).toMatchObject({ score: 3 });
  });

  test("an organiser's script need not repeat the options", async () => {
    const { contest } = await deployed({ options: { points: 9 }, dailySeed: true }, {});
    expect(await contest.leaderboard()).toMatchObject([{ name: 'Bob', score: 18 }]);
  });
});
