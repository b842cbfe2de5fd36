import { createGameStore, defineGame, parseReplay, toShareCode } from 'grid-arcade/engine';
import { memory, plane, planePilot, snake, snakePilot, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { onlyTurning } from '../../bench/players.js';
import { clicker, clicks } from './clicker.js';
import { askDatabase, DAY, HOUR, MINUTE, onBothDatabases, openContest, token } from './harness.js';

onBothDatabases((newDatabase) => {
  const open = async (settings) => openContest({ database: await newDatabase(), ...settings });

  test.each([
    ['snake', snake, { preset: 'arcade' }, snakePilot],
    ['plane', plane, {}, planePilot],
  ])(
    'a game of %s earns what the player saw, and can be watched',
    async (_, game, options, pilot) => {
      const { visitor, clock } = await open({ game, options });
      const ann = visitor();
      const begun = await ann.start();
      const rules = { ...begun.rules.options, seed: begun.seed };
      const store = createGameStore(game, rules);
      const pilots = [pilot()];
      for (let tick = 0; tick < 400; tick++) {
        clock.now += store.getState().frame.status.tickMs;
        store.step(pilots);
      }
      const { scores } = store.getState().frame.status;
      expect(scores[0]).toBeGreaterThan(0);

      const byPilot = await ann.enter(begun, JSON.stringify(store.getReplay()));
      expect(byPilot).toMatchObject({ refused: 'piloted' });
      const byHand = { ...store.getReplay(), piloted: undefined, score: 9999 };
      const answer = await ann.enter(begun, JSON.stringify(byHand));
      expect(answer).toMatchObject({ score: scores[0], me: { best: scores[0], rank: 1 } });
      const [{ entry }] = (await visitor().read()).standings.top;
      const { replay } = await visitor().send('watch', { entry });
      expect(verifyReplay(replay, { game, options: rules })).toMatchObject({ scores });
    },
  );

  test('an entry that is sent many times, at once or as JSON, counts once', async () => {
    const { visitor, clock, contest } = await open();
    const ann = visitor();
    const begun = await ann.start();
    clock.now += MINUTE;
    const code = clicks(7, begun);
    const answers = await Promise.all([1, 2, 3, 4, 5, 6].map(() => ann.enter(begun, code)));
    answers.push(await ann.enter(begun, JSON.stringify(parseReplay(code))));
    expect(answers.map(({ score }) => score)).toEqual(Array(7).fill(7));
    expect(await contest.entries()).toHaveLength(1);
    expect((await ann.read()).standings.players).toBe(1);
  });

  test('of two replays for one attempt, only one counts', async () => {
    const { visitor, clock, contest } = await open();
    const ann = visitor();
    const begun = await ann.start();
    clock.now += MINUTE;
    const answers = await Promise.all([3, 4].map((n) => ann.enter(begun, clicks(n, begun))));
    expect(answers.map(({ refused }) => refused).sort()).toEqual(['attempt-used', undefined]);
    expect(await ann.enter(begun, clicks(9, begun))).toMatchObject({ refused: 'attempt-used' });
    expect(await contest.entries()).toHaveLength(1);
  });

  test('a game that was paused for a week counts, and its pace is stored', async () => {
    const { visitor, clock, contest } = await open();
    const ann = visitor();
    const begun = await ann.start();
    clock.now += 7 * DAY;
    expect(await ann.enter(begun, clicks(9, begun))).toMatchObject({ score: 9, late: false });
    expect(await contest.entries()).toMatchObject([
      { durationMs: 1000, elapsedMs: 7 * DAY, finished: true },
    ]);
  });

  test('a limit on pausing is stated and kept, with room for a slow network', async () => {
    const { visitor, clock } = await open({ maxPauseMs: MINUTE });
    const ann = visitor();
    const [first, second] = [await ann.start(), await ann.start()];
    expect(first.rules.maxPauseMs).toBe(MINUTE);
    clock.now += 1000 + MINUTE + 10_000;
    const code = clicks(9, first);
    expect(await ann.enter(first, code)).toMatchObject({ score: 9 });
    clock.now += MINUTE;
    expect(await ann.enter(second, clicks(9, second))).toMatchObject({
      refused: 'paused-too-long',
    });
    expect(await ann.enter(first, code)).toMatchObject({ score: 9 });
  });

  test('a game faster than real time is refused, and is not played to its end', async () => {
    let ticks = 0;
    const game = defineGame({ ...clicker, step: () => void ticks++ });
    const { visitor, clock } = await open({ game });
    const ann = visitor();
    const begun = await ann.start();
    clock.now += 10_000;
    const replay = { ...parseReplay(clicks(0, begun, { quit: false })), ticks: 400_000 };
    expect(await ann.enter(begun, JSON.stringify(replay))).toMatchObject({ refused: 'too-fast' });
    expect(ticks).toBeLessThan(200);
    expect(await ann.enter(begun, clicks(160, begun))).toMatchObject({ refused: 'too-fast' });
    expect(await ann.enter(begun, clicks(99, begun))).toMatchObject({ late: false });
  });

  test('a game without a clock may be as quick as a held key, but not instant', async () => {
    const game = defineGame({ ...clicker, turns: true });
    const { visitor, clock } = await open({ game });
    const ann = visitor();
    const begun = await ann.start();
    const code = clicks(600, begun, { game });
    expect(await ann.enter(begun, code)).toMatchObject({ refused: 'too-fast' });
    clock.now += 20_000;
    expect(await ann.enter(begun, code)).toMatchObject({ score: 600 });
  });

  test('foreign attempts, other seeds, other rules and damaged replays are refused', async () => {
    const { visitor, clock, contest } = await open();
    const [ann, bob] = [visitor(), visitor()];
    const [hers, his] = [await ann.start(), await bob.start()];
    clock.now += MINUTE;
    const doubled = { ...hers, rules: { options: { points: 2 } } };
    const answers = [
      await ann.enter(his, clicks(3, his)),
      await ann.enter({ attempt: token() }, clicks(3, hers)),
      await ann.enter(hers, clicks(3, his)),
      await ann.enter(hers, clicks(3, doubled)),
      await ann.enter(hers, clicks(3, hers).slice(0, -9)),
      await ann.enter(hers, toShareCode(createGameStore(snake, { seed: hers.seed }).getReplay())),
    ];
    expect(answers.map(({ refused }) => refused)).toEqual([
      ...Array(2).fill('unknown-attempt'),
      ...Array(4).fill('bad-replay'),
    ]);
    expect(answers[3].reason).toContain('option points');
    expect(await contest.entries()).toEqual([]);
    expect(await ann.enter(hers, clicks(3, hers))).toMatchObject({ score: 3 });
    expect(await bob.enter(his, clicks(4, his))).toMatchObject({ score: 4 });
  });

  test('after five refused replays an attempt is verified no more', async () => {
    const ann = (await open()).visitor();
    const begun = await ann.start();
    for (let i = 0; i < 5; i++) await ann.enter(begun, 'nonsense');
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ refused: 'attempt-used' });
  });

  test('an entry that counted is answered again, whatever was refused since', async () => {
    const ann = (await open()).visitor();
    const begun = await ann.start();
    await ann.enter(begun, clicks(1, begun));
    for (let i = 0; i < 6; i++) await ann.enter(begun, clicks(2, begun));
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ score: 1 });
  });

  test('a daily seed is the same for all until midnight, and a copied replay is refused', async () => {
    const { visitor, clock } = await open({ dailySeed: true });
    const [ann, bob] = [visitor(), visitor()];
    const [hers, his] = await Promise.all([ann.start(), bob.start()]);
    expect(his.seed).toBe(hers.seed);
    clock.now += MINUTE;
    await ann.enter(hers, clicks(50, hers));
    const { replay } = await bob.send('watch', { entry: hers.attempt });
    expect(await bob.enter(his, replay)).toMatchObject({ refused: 'copied' });
    expect([(await ann.play(2)).score, (await bob.play(2)).score]).toEqual([2, 2]);
    clock.now += 12 * HOUR;
    expect((await ann.start()).seed).not.toBe(hers.seed);
  });

  test('a copy earns nothing, however it is cut, lengthened or padded', async () => {
    const rewards = [{ score: 12, codes: ['A', 'B'] }];
    const database = await newDatabase();
    const { visitor, clock, contest, top } = openContest({
      database,
      game: snake,
      dailySeed: true,
      rewards,
    });
    await top();
    await askDatabase(
      database,
      "insert into arcade_daily_seeds values ('snake', '2027-03-03', 'a')",
    );
    const [ann, bob] = [visitor(), visitor()];
    const hers = await ann.start();
    const store = createGameStore(snake, { seed: hers.seed });
    const pilots = [onlyTurning(snakePilot())];
    const playTo = (isFar) => {
      while (!isFar(store.getState().frame) && store.getState().phase !== 'over')
        store.step(pilots);
      return { ...store.getReplay(), piloted: undefined };
    };
    const cut = playTo(({ status }) => status.scores[0] >= 25);
    const whole = playTo(({ status }) => status.scores[0] >= 30);
    const longer = playTo(({ tick }) => tick > whole.ticks);
    // A drag means nothing to a snake.
    const [wait, code, ...rest] = whole.inputs[0];
    const padded = { ...whole, inputs: [[wait, code + 1, 5, 5, ...rest]] };
    clock.now += HOUR;
    await ann.enter(hers, toShareCode(whole));

    for (const copy of [whole, cut, longer, padded]) {
      const his = await bob.start();
      clock.now += HOUR;
      expect(await bob.claim(his, 12, toShareCode(copy))).toMatchObject({ refused: 'copied' });
      expect(await bob.enter(his, toShareCode(copy))).toMatchObject({ refused: 'copied' });
    }
    expect(await top()).toEqual(['1 ? 30']);
    expect(await contest.rewards()).toHaveLength(1);
  });

  test('of copies that come at once, one counts', async () => {
    const { visitor, clock } = await open({ dailySeed: true });
    const players = [visitor(), visitor(), visitor(), visitor()];
    const begun = await Promise.all(players.map((one) => one.start()));
    clock.now += MINUTE;
    const answers = await Promise.all(
      players.map((one, i) => one.enter(begun[i], clicks(50, begun[i]))),
    );
    expect(answers.map(({ refused }) => refused).sort()).toEqual([
      'copied',
      'copied',
      'copied',
      undefined,
    ]);
  });

  test('a game that has only been claimed is an original too', async () => {
    const { visitor, clock } = await open({
      dailySeed: true,
      rewards: [{ score: 40, codes: ['A', 'B'] }],
    });
    const [ann, bob] = [visitor(), visitor()];
    const [hers, his] = [await ann.start(), await bob.start()];
    clock.now += MINUTE;
    await ann.claim(hers, 40, clicks(40, hers, { quit: false }));
    expect(await bob.enter(his, clicks(45, his))).toMatchObject({ refused: 'copied' });
    expect(await ann.enter(hers, clicks(45, hers))).toMatchObject({ score: 45 });
  });

  test("on a daily seed, a puzzle's solutions are shown only once the day is over", async () => {
    const game = defineGame({ ...clicker, turns: true });
    const { visitor, clock } = await open({ game, dailySeed: true });
    const [ann, bob] = [visitor(), visitor()];
    const [{ entry }, same] = [await ann.play(50), await bob.play(50)];
    expect(same.score).toBe(50);
    expect((await bob.read()).standings.replaysHidden).toBe(true);
    expect(await bob.send('watch', { entry })).toMatchObject({ refused: 'unknown-entry' });
    clock.now += DAY;
    expect(await bob.send('watch', { entry })).toHaveProperty('replay');
  });

  test.each([
    ['relaxed', 'is no copy, however long it took', { score: expect.any(Number) }, 5 * MINUTE],
    ['large', 'is a copy', { refused: 'copied' }, 2000],
  ])('on a daily seed, the same game of %s Memory %s', async (preset, _, second, takesMs) => {
    const options = { preset };
    const { visitor, clock, contest } = await open({ game: memory, options, dailySeed: true });
    async function play(one) {
      const begun = await one.start();
      const store = createGameStore(memory, { ...options, seed: begun.seed });
      // Twenty taps are enough to compare where there is a clock.
      for (let tap = 0; tap < 20; tap++) {
        store.tap({ x: tap % 4, y: Math.floor(tap / 4) % 4 });
        store.step();
      }
      clock.now += takesMs;
      return one.enter(begun, toShareCode(store.getReplay()));
    }
    await play(visitor());
    expect(await play(visitor())).toMatchObject(second);
    expect((await visitor().read()).standings.replaysHidden).toBe(true);
    expect((await contest.entries()).some(({ oddPace }) => oddPace)).toBe(false);
  });

  test('only what was verified is stored', async () => {
    const ann = (await open()).visitor();
    const begun = await ann.start();
    const honest = parseReplay(clicks(2, begun));
    const options = { ...honest.options, seed: 'x'.repeat(90_000) };
    await ann.enter(begun, JSON.stringify({ ...honest, options, note: 'Buy now', piloted: [] }));
    expect(parseReplay((await ann.send('watch', { entry: begun.attempt })).replay)).toEqual(honest);
  });

  test("a game counts when the server's clock is set back, or else is asked for again", async () => {
    const { visitor, clock } = await open();
    const ann = visitor();
    const [first, second] = [await ann.start(), await ann.start()];
    clock.now += 2000 - 3000;
    expect(await ann.enter(first, clicks(19, first))).toMatchObject({ score: 19 });
    const { refused, retryAfterMs } = await ann.enter(second, clicks(599, second));
    expect(refused).toBe('too-fast');
    clock.now += retryAfterMs;
    expect(await ann.enter(second, clicks(599, second))).toMatchObject({ score: 599 });
  });

  test('an attempt that was not played starts afresh, but only once', async () => {
    const { visitor, clock } = await open({ attempts: 1, maxPauseMs: 0 });
    const ann = visitor();
    const nonce = token();
    const again = () => ann.send('start', { nonce, unplayed: true });
    const first = await ann.send('start', { nonce });
    clock.now += HOUR;
    const second = await again();
    expect([second.attempt, second.me.attemptsLeft]).toEqual([first.attempt, 0]);
    expect(second.seed).not.toBe(first.seed);
    expect((await again()).seed).toBe(second.seed);
    expect(await ann.enter(second, clicks(3, second))).toMatchObject({ score: 3 });
  });

  test('an attempt that was played does not start afresh', async () => {
    const ann = (await open({ rewards: [{ score: 1, codes: ['A'] }] })).visitor();
    for (const use of [
      (begun) => ann.claim(begun, 1, clicks(1, begun)),
      (begun) => ann.enter(begun, clicks(1, begun)),
    ]) {
      const nonce = token();
      const begun = await ann.send('start', { nonce });
      await use(begun);
      expect((await ann.send('start', { nonce, unplayed: true })).seed).toBe(begun.seed);
    }
  });

  test('an entry says which day it counts for', async () => {
    const { visitor, clock } = await open({ period: 'daily' });
    const ann = visitor();
    const begun = await ann.start();
    const periodStart = Date.parse('2027-03-03T00:00Z');
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ periodStart, current: true });
    clock.now += 12 * HOUR;
    expect(await ann.enter(begun, clicks(1, begun))).toMatchObject({ periodStart, current: false });
  });

  test('a game begun before a restart is accepted after it', async () => {
    const database = await newDatabase();
    const before = openContest({ database });
    await before.player('Bob', 4);
    const ann = before.visitor();
    const begun = await ann.start();
    await before.contest.close();

    const after = openContest({ database });
    after.clock.now += HOUR;
    await after.visitor({ key: ann.key }).enter(begun, clicks(6, begun));
    expect(await after.top()).toEqual(['1 ? 6', '2 Bob 4']);
  });

  test('two contests share a database at the same time, and nothing else', async () => {
    const database = await newDatabase();
    const [spring, autumn] = ['spring', 'autumn'].map((id) => openContest({ database, id }));
    const [ann] = await Promise.all([spring.player('Ann', 1, 5), autumn.player('Bob', 2, 3)]);
    expect([await spring.top(), await autumn.top()]).toEqual([['1 Ann 5'], ['1 Bob 3']]);
    const begun = await ann.start();
    const elsewhere = await autumn.visitor({ key: ann.key }).enter(begun, clicks(1, begun));
    expect(elsewhere).toMatchObject({ refused: 'unknown-attempt' });
  });

  test('other requests are answered while a long entry is verified', async () => {
    let reading;
    let isRead = false;
    let wasReadMeanwhile = false;
    // The game asks on its first tick, and keeps the verifier busy until it has the answer.
    function step() {
      reading ??= site.top().then(() => (isRead = true));
      wasReadMeanwhile = isRead;
      for (const until = Date.now() + 2; !isRead && Date.now() < until;);
    }
    const site = await open({ game: defineGame({ ...clicker, step }) });
    const ann = site.visitor();
    const begun = await ann.start();
    site.clock.now += HOUR;
    const replay = { ...parseReplay(clicks(0, begun, { quit: false })), ticks: 20_000 };
    await ann.enter(begun, JSON.stringify(replay));
    expect(wasReadMeanwhile).toBe(true);
  });
});
