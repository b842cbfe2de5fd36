import { createGameStore, parseReplay, snake, snakePilot, toShareCode } from 'grid-arcade/engine';
import { expect, test, vi } from 'vitest';
import { clicks } from './clicker.js';
import {
  askDatabase,
  codesOf,
  DAY,
  HOUR,
  MINUTE,
  onBothDatabases,
  openContest,
} from './harness.js';

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });

  test('a reward is claimed in mid-game, the game goes on, and the code can be seen again', async () => {
    const { visitor, clock, top } = await open({
      rewards: [
        { score: 10, label: 'Mug', codes: ['MUG-1', 'MUG-2'] },
        { score: 3, label: '10% off', codes: ['TEN-1', 'TEN-2'] },
      ],
    });
    const ann = visitor();
    const begun = await ann.start();
    expect(begun.rules.rewards).toEqual([
      { score: 3, label: '10% off' },
      { score: 10, label: 'Mug' },
    ]);
    clock.now += MINUTE;
    const soFar = (count) => clicks(count, begun, { quit: false });
    expect(await ann.claim(begun, 3, soFar(2))).toMatchObject({ refused: 'not-earned' });
    expect(await ann.claim(begun, 2, soFar(2))).toMatchObject({ refused: 'not-earned' });
    expect(await ann.claim(begun, 3, soFar(900))).toMatchObject({ refused: 'too-fast' });
    expect((await ann.claim(begun, 3, soFar(3))).me.rewards).toEqual([
      { score: 3, label: '10% off', status: 'given', code: 'TEN-1' },
    ]);
    expect(await top()).toEqual([]);
    expect(codesOf(await ann.enter(begun, clicks(12, begun)))).toEqual(['TEN-1', 'MUG-1']);
    await ann.play(15);
    expect(codesOf(await ann.read())).toEqual(['TEN-1', 'MUG-1']);
  });

  test("another player's game earns nothing, as a claim or as an entry, also with one's own seed", async () => {
    const rewards = [{ score: 50, codes: ['A', 'B'] }];
    const database = await newDatabase();
    const { visitor, clock, contest } = openContest({ database, game: snake, rewards });
    const [ann, bob] = [visitor(), visitor()];
    const [hers, his] = [await ann.start(), await bob.start()];
    expect(his.seed).not.toBe(hers.seed);
    // Fixed seeds make the scores the same in every run.
    for (const [seed, { attempt }] of Object.entries({ hers, his })) {
      await askDatabase(
        database,
        `update arcade_attempts set seed = '${seed}' where id = '${attempt}'`,
      );
    }
    const store = createGameStore(snake, { seed: 'hers' });
    const pilots = [snakePilot()];
    while (store.getState().frame.status.scores[0] < 50) store.step(pilots);
    clock.now += HOUR;
    const won = await ann.enter(hers, toShareCode({ ...store.getReplay(), piloted: undefined }));
    expect(codesOf(won)).toEqual(['A']);

    const { replay } = await bob.send('watch', { entry: hers.attempt });
    const reseeded = toShareCode({ ...parseReplay(replay), seed: 'his' });
    expect(await bob.claim(his, 50, replay)).toMatchObject({ refused: 'bad-replay' });
    expect(await bob.claim(hers, 50, replay)).toMatchObject({ refused: 'unknown-attempt' });
    expect(await bob.claim(his, 50, reseeded)).toHaveProperty('refused');
    await bob.enter(his, reseeded);
    expect(await contest.rewards()).toMatchObject([{ code: 'A' }]);
  });

  test('a claim that arrives after a lower entry, as after an undo, is judged by its own replay', async () => {
    const ann = (await open({ rewards: [{ score: 3, codes: ['A'] }] })).visitor();
    const begun = await ann.start();
    const soFar = (count) => clicks(count, begun, { quit: false });
    await ann.enter(begun, clicks(2, begun));
    expect(await ann.claim(begun, 3, soFar(2))).toMatchObject({ refused: 'not-earned' });
    const claimed = await ann.claim(begun, 3, soFar(3));
    expect([codesOf(claimed), claimed.me.best]).toEqual([['A'], 2]);
  });

  test('no answer holds a code before it is earned, or anything of another player', async () => {
    const { visitor, player, contest } = await open({
      rewards: [{ score: 3, codes: ['SECRET-1', 'SECRET-2'] }],
    });
    const ann = await player('Ann', 5);
    const bob = visitor();
    const [entry] = ann.entries;
    const seen = JSON.stringify([
      await bob.play(2),
      await bob.read(),
      await bob.start(),
      await bob.send('watch', { entry }),
      await bob.claim({ attempt: entry }, 3, await contest.replay(entry)),
    ]);
    const [{ player: id }] = await contest.leaderboard();
    for (const secret of ['SECRET', ann.key, id.slice(-20)]) expect(seen).not.toContain(secret);
    expect(id).not.toContain(ann.key);
  });

  test('a rush on a pool gives each code once, and more codes go to those who were owed one', async () => {
    const database = await newDatabase();
    const codes = Array.from({ length: 12 }, (_, i) => `C${i}`);
    const settings = { database, rewards: [{ score: 1, codes }], limits: { networkCodes: 99 } };
    const sites = [1, 2].map(() => openContest(settings));
    const players = Array.from({ length: 15 }, (_, i) => sites[i % 2].visitor());
    const given = (await Promise.all(players.map((one) => one.play(1)))).flatMap(codesOf);
    expect(given.toSorted()).toEqual([...codes, ...Array(3).fill('sold-out')].sort());

    const later = openContest({ database, rewards: [{ score: 1, codes: ['MORE', ...codes] }] });
    const owed = players.filter((_, i) => given[i] === 'sold-out');
    const now = await Promise.all(owed.map(({ key }) => later.visitor({ key }).read()));
    expect(now.flatMap(codesOf).sort()).toEqual(['MORE', 'sold-out', 'sold-out']);
  });

  test('a pool may be the lines of a file, as it was saved', async () => {
    const codes = `\uFEFFA \r\n${'A\r\n'.repeat(250)}\r\n B\r\n`.split('\n');
    const { visitor } = await open({ rewards: [{ score: 1, codes }] });
    const given = [];
    for (let i = 0; i < 3; i++) given.push(...codesOf(await visitor().play(1)));
    expect(given).toEqual(['A', 'B', 'sold-out']);
  });

  test("the site's function is called once, however many requests race", async () => {
    const code = vi.fn(async () => 'MADE');
    const { visitor } = await open({ rewards: [{ score: 2, code }], player: () => ({ id: 7 }) });
    const ann = visitor();
    const begun = await ann.start();
    const replay = clicks(2, begun);
    await Promise.all(
      [1, 2, 3].flatMap(() => [ann.claim(begun, 2, replay), ann.enter(begun, replay)]),
    );
    expect(codesOf(await ann.play(4))).toEqual(['MADE']);
    expect(code.mock.calls).toEqual([[{ id: expect.any(String), player: '7', score: 2 }]]);
  });

  test("when the site's function fails, the entry counts and the code comes later", async () => {
    const failure = new Error('The shop is down.');
    const code = vi.fn().mockRejectedValueOnce(failure).mockResolvedValueOnce('MADE');
    const onError = vi.fn();
    const { visitor } = await open({ rewards: [{ score: 2, code }], onError });
    const ann = visitor();
    expect(await ann.play(2)).toMatchObject({ me: { best: 2, rewards: [{ status: 'pending' }] } });
    expect(onError.mock.calls).toEqual([[failure]]);
    expect(codesOf(await ann.read())).toEqual(['MADE']);
    expect(code.mock.calls[1]).toEqual(code.mock.calls[0]);
    expect(codesOf(await visitor().play(2))).toEqual(['sold-out']);
  });

  test('a game that was kept until long after closing earns nothing', async () => {
    const rewards = [{ score: 1, codes: ['A'] }];
    const { visitor, clock } = await open({ rewards, closes: '2027-03-04 00:00' });
    const ann = visitor();
    const begun = await ann.start();
    clock.now += DAY;
    expect(await ann.claim(begun, 1, clicks(1, begun))).toMatchObject({ refused: 'closed' });
    expect(codesOf(await ann.enter(begun, clicks(1, begun)))).toEqual([]);
  });
});
