import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { codesOf, codesUpTo, DAY, from, HOUR, onBothDatabases, openContest } from './harness.js';

const count = (list, wanted) => list.filter((item) => item === wanted).length;

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });
  const rewards = [{ score: 1, codes: codesUpTo(40) }];

  /** What so many new players of a site get for a score of 1, all at once. */
  const rush = async ({ visitor }, players, headersOf = () => undefined) =>
    (
      await Promise.all(
        Array.from({ length: players }, async (_, i) => {
          const one = visitor({ headers: headersOf(i) });
          const begun = await one.start();
          return codesOf(await one.enter(begun, clicks(1, begun)));
        }),
      )
    ).flat();

  test('one network gets ten codes a day from any number of keys, addresses and servers', async () => {
    const database = await newDatabase();
    const sites = [1, 2].map(() => openContest({ database, rewards, attempts: 1 }));
    const got = await Promise.all(
      sites.map((site) => rush(site, 7, (i) => from(`2001:db8::${i}`))),
    );
    expect(count(got.flat(), 'held')).toBe(4);
    expect(await rush(sites[0], 1)).toEqual(['C11']);
    sites[0].clock.now += 12 * HOUR;
    expect(await rush(sites[0], 1, () => from('2001:db8::1'))).toEqual(['C12']);
  });

  test('a held reward is kept for its player until the organiser releases it', async () => {
    const { visitor, contest, clock } = await open({ rewards, limits: { networkCodes: 0 } });
    const ann = visitor();
    expect(codesOf(await ann.play(1))).toEqual(['held']);
    clock.now += DAY;
    expect(codesOf(await ann.play(2))).toEqual(['held']);
    const [{ player }] = await contest.rewards({ status: 'held' });
    await expect(contest.release(player, 5)).rejects.toThrow('no such reward');
    await contest.release(player);
    expect(codesOf(await ann.read())).toEqual(['C1']);
    expect(await contest.rewards({ status: 'held' })).toEqual([]);
  });

  test("the site's own sign-in lifts the limit", async () => {
    const site = await open({ rewards, player: ({ headers }) => ({ id: headers.get('User') }) });
    expect((await rush(site, 12, (User) => ({ User }))).sort()).toEqual(codesUpTo(12).sort());
  });

  test('where no proxy writes the address, one that a visitor makes up earns nothing more', async () => {
    const site = await open({ rewards });
    await site.visitor({ headers: { ...from(''), Origin: 'https://shop.example' } }).read();
    expect(site.heard()).toHaveLength(1);
    expect(count(await rush(site, 12, (i) => from(`192.0.2.${i}`)), 'held')).toBe(2);
  });

  test('after a top-up, those who are owed a code come before a newcomer, in their order', async () => {
    const database = await newDatabase();
    const withCodes = (size) =>
      openContest({ database, rewards: [{ score: 1, codes: codesUpTo(size) }] });
    const before = withCodes(1);
    for (const name of ['Ann', 'Banned', 'Bob', 'Cy']) await before.player(name, 1);
    await before.contest.ban((await before.contest.players({ search: 'banned' }))[0].player);
    expect((await before.visitor().read()).rules.rewards).toEqual([{ score: 1, soldOut: true }]);

    const after = withCodes(2);
    after.clock.now += HOUR;
    expect(codesOf(await after.visitor().play(1))).toEqual(['sold-out']);
    const last = withCodes(5);
    expect((await last.visitor().read()).rules.rewards).toEqual([{ score: 1 }]);
    expect((await last.contest.rewards()).map(({ name, code }) => `${name} ${code}`)).toEqual([
      'undefined C4',
      'Cy C3',
      'Bob C2',
      'Banned undefined',
      'Ann C1',
    ]);
  });

  test('a code that another contest gave is not given again, and the developer is told', async () => {
    const database = await newDatabase();
    const [spring, autumn] = ['spring', 'autumn'].map((id) =>
      openContest({ database, id, rewards }),
    );
    await autumn.top();
    expect(codesOf(await spring.visitor().play(1))).toEqual(['C1']);
    expect(codesOf(await autumn.visitor().play(1))).toEqual(['C2']);
    expect(autumn.heard()).toEqual([
      expect.stringMatching(/"spring" has given out codes that "autumn"/),
    ]);
  });

  test("a reward that the site's function has run out of is no longer offered", async () => {
    const { visitor } = await open({ rewards: [{ score: 1, code: () => null }] });
    expect((await visitor().read()).rules.rewards).toEqual([{ score: 1 }]);
    await visitor().play(1);
    expect((await visitor().read()).rules.rewards).toEqual([{ score: 1, soldOut: true }]);
  });

  test("when the site's function has codes again, those who are owed one come first", async () => {
    const stock = [];
    const { player, contest, clock, top } = await open({
      rewards: [{ score: 1, code: () => stock.shift() }],
    });
    const codes = async () => (await contest.rewards()).map(({ code }) => code).reverse();
    for (const name of ['Ann', 'Bob']) await player(name, 1);
    stock.push('A');
    await player('Cy', 1);
    expect(await codes()).toEqual(['A', undefined, undefined]);
    stock.push('B', 'C');
    clock.now += HOUR;
    await top();
    expect(await codes()).toEqual(['A', 'B', 'C']);
  });

  test("a player for whom the site's function failed gets a code without coming back", async () => {
    const answers = [new Error('Down'), 'B', 'A'];
    async function code() {
      const answer = answers.shift();
      if (answer instanceof Error) throw answer;
      return answer;
    }
    const { visitor, contest, clock, top, heard } = await open({ rewards: [{ score: 1, code }] });
    for (let i = 0; i < 2; i++) await visitor().play(1);
    clock.now += HOUR;
    await top();
    expect((await contest.rewards()).map(({ code }) => code)).toEqual(['B', 'A']);
    expect(heard()).toEqual(['Down']);
  });

  test('a ban neither keeps a reward sold out nor, once lifted, its code from the player', async () => {
    const database = await newDatabase();
    const withCodes = (codes) =>
      openContest({
        database,
        rewards: [
          { score: 1, codes },
          { score: 2, code: () => null },
        ],
      });
    await withCodes([]).player('Ann', 2);
    const { contest, visitor, clock, top } = withCodes(['A']);
    const [{ player }] = await contest.players();
    await contest.ban(player);
    expect((await visitor().read()).rules.rewards).toEqual([{ score: 1 }, { score: 2 }]);
    await contest.ban(player, false);
    clock.now += HOUR;
    await top();
    expect(await contest.rewards({ status: 'given' })).toMatchObject([{ code: 'A' }]);
  });

  test('the codes left are right for a list that two rewards share, or that comes back', async () => {
    const database = await newDatabase();
    const withCodes = (size) =>
      openContest({
        database,
        rewards: [1, 2].map((score) => ({ score, codes: codesUpTo(size) })),
      });
    const left = async ({ contest }) => (await contest.stats()).rewards.map(({ left }) => left);
    const first = withCodes(3);
    await first.visitor().play(1);
    expect(await left(first)).toEqual([2, 2]);
    await withCodes(6).visitor().play(2);
    expect(await left(withCodes(3))).toEqual([0, 0]);
  });

  test('a code keeps the name that it was given under', async () => {
    const database = await newDatabase();
    const withPrize = (label) =>
      openContest({ database, rewards: [{ score: 1, label, codes: [label.toUpperCase()] }] });
    const { key } = await withPrize('Mug').player('Ann', 1);
    const { me } = await withPrize('Television').visitor({ key }).read();
    expect(me.rewards).toMatchObject([{ label: 'Mug', code: 'MUG' }]);
  });

  test('the developer is told if a reward is taken from those who are owed it', async () => {
    const database = await newDatabase();
    await openContest({ database, rewards: [{ score: 5, codes: [] }] }).player('Ann', 5);
    const { top, heard } = openContest({ database, rewards: [{ score: 8, codes: ['A'] }] });
    await top();
    expect(heard()).toEqual([expect.stringMatching(/score of 5 .* Put that reward back/)]);
  });

  test('a paced reward is earned so often a day, and who missed it can try tomorrow', async () => {
    const site = await open({
      rewards: [{ ...rewards[0], perDay: 3 }],
      limits: { networkCodes: 1 },
    });
    expect((await rush(site, 4)).sort()).toEqual(['C1', 'held', 'held', 'held']);
    expect((await rush(site, 6, (i) => from(`192.0.2.${i}`))).sort()).toEqual(['C2', 'C3']);
    const ann = site.visitor({ headers: from('198.51.100.1') });
    expect((await ann.play(1)).missed).toEqual([{ score: 1, reason: 'none-left-today' }]);
    const backAt = Date.parse('2027-03-04T00:00Z');
    expect((await ann.read()).rules.rewards).toEqual([{ score: 1, soldOut: true, backAt }]);
    site.clock.now = backAt;
    expect(codesOf(await ann.play(1))).toEqual(['C4']);
  });

  test('luck is decided once for each attempt, and whoever has none can try again', async () => {
    const { visitor } = await open({
      rewards: [{ ...rewards[0], chance: 0.5 }],
      limits: { playerRate: 999, networkCodes: 99 },
    });
    let [games, winners] = [0, 0];
    // Twenty wins take over 120 games, or no more than 20, once in a million runs.
    for (let player = visitor(); winners < 20 && games <= 120; games++) {
      const begun = await player.start();
      const claimed = await player.claim(begun, 1, clicks(1, begun, { quit: false }));
      const entered = await player.enter(begun, clicks(2, begun));
      expect([entered.missed, entered.me.rewards]).toEqual([claimed.missed, claimed.me.rewards]);
      const hasWon = entered.me.rewards.length > 0;
      expect(entered.missed).toEqual(hasWon ? [] : [{ score: 1, reason: 'no-luck' }]);
      if (hasWon) [player, winners] = [visitor(), winners + 1];
    }
    expect(winners).toBe(20);
    expect(games).toBeGreaterThan(20);
  });
});
