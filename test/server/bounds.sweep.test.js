// A stranger's bodies and replays against a server with a small heap, and the largest honest ones.
import fc from 'fast-check';
import { createGameStore, parseReplay, plane, toShareCode } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { clicks } from './clicker.js';
import { askDatabase, from, HOUR, MINUTE, onBothDatabases, openContest, token } from './harness.js';
import { startSite } from './programs.js';

const SMALL_HEAP = ['--max-old-space-size=256'];

/** A replay with so many bytes of inputs, which packs to a thousandth of that. */
function bomb(begun, bytes) {
  const changes = Math.floor(bytes / 4);
  const inputs = [Array.from({ length: 2 * changes }, (_, i) => 1 - (i % 2))];
  return toShareCode({ ...parseReplay(clicks(0, begun)), ticks: 500_000, inputs });
}

onBothDatabases((newDatabase) => {
  async function attacked(settings) {
    const site = startSite(
      { database: await newDatabase(), rewards: [{ score: 1, codes: ['A'] }], ...settings },
      SMALL_HEAP,
    );
    async function begin() {
      const key = token();
      return { key, ...(await site.send({ action: 'start', key, nonce: token() })) };
    }
    const entry = ({ key, attempt }, replay) => ({ action: 'enter', key, attempt, replay });
    return { ...site, begin, entry };
  }

  test('replays that unpack to megabytes, many at once and from many networks, are refused', async () => {
    const { begin, entry, send, skip } = await attacked({ dailySeed: true });
    const attempts = await Promise.all(Array.from({ length: 30 }, begin));
    const honest = attempts.pop();
    await skip(3 * HOUR);
    for (const bytes of [15_900_000, 7_900_000]) {
      const code = bomb(honest, bytes);
      const answers = await Promise.all(
        attempts.map((begun, i) => send(entry(begun, code), from(`192.0.2.${i}`))),
      );
      const kinds = new Set(answers.map((answer) => answer?.refused));
      expect(['bad-replay', 'too-many-requests']).toEqual(expect.arrayContaining([...kinds]));
    }
    expect(await send(entry(honest, clicks(2, honest)))).toMatchObject({ score: 2 });
  });

  test('bodies of the largest size, many at once and from many networks, are answered', async () => {
    const { post, send } = await attacked();
    const bodies = [
      '{},'.repeat(1_300_000),
      '1.5,'.repeat(990_000),
      `"${'安'.repeat(1_300_000)}",`,
    ];
    await Promise.all(
      Array.from({ length: 45 }, (_, i) =>
        // A body that is refused while it is sent may break its connection.
        post(`{"action":"read","more":[${bodies[i % 3]}0]}`, from(`192.0.2.${i}`)).catch(() => {}),
      ),
    );
    expect(await send({ action: 'read' })).toHaveProperty('rules');
  });

  test('no body and no replay gets an answer of 500, or ends the process', async () => {
    const { begin, entry, post, send, skip } = await attacked({ dailySeed: true });
    const number = fc.oneof(fc.nat(9), fc.integer(), fc.double(), fc.maxSafeInteger());
    const anything = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      number,
      fc.string({ unit: 'binary' }),
      fc.constant('\0\ud800'),
    );
    const fieldsOf = (names, value) =>
      fc.dictionary(fc.constantFrom(...names), value, { maxKeys: 2 });
    const actions = [
      'read',
      'poll',
      'start',
      'claim',
      'enter',
      'name',
      'watch',
      'sign-up',
      'confirm',
      'sign-out',
      'log-in',
      'rules',
      'organise',
    ];
    const requestFields = [
      'key',
      'nonce',
      'attempt',
      'score',
      'replay',
      'name',
      'entry',
      'rows',
      'unplayed',
    ];
    const replayFields = [
      'version',
      'game',
      'seed',
      'options',
      'actions',
      'ticks',
      'inputs',
      'piloted',
    ];
    const changes = fc.record({
      action: fc.oneof(fc.constantFrom('enter', 'claim'), fc.constantFrom(...actions)),
      request: fc.oneof(fc.constant({}), fieldsOf(requestFields, anything)),
      replay: fc.oneof(
        fieldsOf(replayFields, anything),
        fc.record({
          ticks: fc.nat(500_000),
          inputs: fc.tuple(fc.array(fc.oneof(fc.nat(9), number))),
        }),
      ),
      isPacked: fc.boolean(),
      cutAt: fc
        .option(fc.nat(300), { freq: 2, nil: undefined })
        .map((at) => (at % 5 ? undefined : at)),
    });
    const seen = new Set();

    async function check({ action, request, replay, isPacked, cutAt }) {
      const begun = await begin();
      await skip(35 * MINUTE);
      const data = { ...parseReplay(clicks(2, begun)), ...replay };
      const text =
        isPacked && [1, 2].includes(data.version) ? toShareCode(data) : JSON.stringify(data);
      const body = {
        ...entry(begun, text),
        action,
        nonce: token(),
        score: 1,
        name: 'Ann',
        entry: begun.attempt,
        ...request,
      };
      const response = await post(JSON.stringify(body).slice(0, cutAt));
      expect(response.status).toBeLessThan(500);
      seen.add((await response.json()).refused);
    }
    await fc.assert(fc.asyncProperty(changes, check), { seed: 25, numRuns: 300 });
    expect([...seen]).toEqual(expect.arrayContaining([undefined, 'bad-request', 'bad-replay']));
    expect(await send({ action: 'read' })).toHaveProperty('rules');
  }, 240_000);

  test('a long CSV is whole, and visitors are answered while it is made', async () => {
    const database = await newDatabase();
    const { contest, player, top } = openContest({ database });
    await player('Ann', 1);
    await askDatabase(
      database,
      `insert into arcade_entries (contest, player, id, period, score, finished, late, hidden,
         duration_ms, elapsed_ms, entered_at, fingerprint, replay)
       with recursive crowd(n) as (select 1 union all select n + 1 from crowd where n < 20000)
       select contest, player, 'entry-' || n, period, n, 1, 0, 0, 1, 1, n / 700, '', ''
       from crowd, arcade_entries`,
    );
    let [reads, file] = [0];
    const making = contest.csv('entries').then((made) => (file = made));
    for (; !file; reads++) await new Promise((resolve) => setTimeout(resolve)).then(top);
    await making;
    expect(new Set(file.split('\r\n')).size).toBe(20_000 + 3);
    expect(reads).toBeGreaterThan(2);
  });
});

test('a shooter that is dragged for 100 minutes by an unsteady finger counts', async () => {
  const options = { lives: 0 };
  const { visitor, clock } = openContest({ game: plane, options });
  const ann = visitor();
  const begun = await ann.start();
  const store = createGameStore(plane, { ...options, seed: begun.seed });
  const ticks = Math.ceil((100 * MINUTE) / store.getState().frame.status.tickMs);
  const places = fc.sample(fc.noBias(fc.nat(2000)), { seed: 1, numRuns: 100_003 });
  for (let tick = 0; tick < ticks; tick++) {
    store.aim({ x: places[tick % places.length], y: 1000 + places[(tick * 7) % 99_991] });
    store.step();
  }
  clock.now += 100 * MINUTE;
  const { scores } = store.getState().frame.status;
  const code = toShareCode(store.getReplay());
  expect(code.length).toBeGreaterThan(1_000_000);
  expect(await ann.enter(begun, code)).toMatchObject({ score: scores[0] });
}, 240_000);
