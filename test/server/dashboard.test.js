import { expect, test, vi } from 'vitest';
import { DAY, from, HOUR, onBothDatabases, openContest, token } from './harness.js';

const password = 'a long enough password';
const json = { 'Content-Type': 'application/json' };
const organise = (call, ...args) => ({ action: 'organise', call, args });

onBothDatabases((newDatabase) => {
  async function open(settings) {
    const site = openContest({
      database: await newDatabase(),
      dashboard: { password },
      ...settings,
    });
    const ask = async (body, headers) => (await site.post(body, headers)).json();
    const logIn = (typed, headers) => ask({ action: 'log-in', password: typed }, headers);
    return { ...site, ask, logIn };
  }

  test('without the setting there is no dashboard', async () => {
    const { ask, logIn } = await open({ dashboard: undefined });
    for (const answer of [await logIn(''), await ask(organise('players'))]) {
      expect(answer).toMatchObject({ refused: 'no-dashboard' });
    }
  });

  test("the password opens the organiser's functions, until logging out or the next day", async () => {
    const { ask, post, logIn, player, top, clock } = await open();
    const [entry] = (await player('Ann', 3)).entries;
    for (const made of [undefined, token()]) {
      expect(await ask({ ...organise('hide', entry), token: made })).toMatchObject({
        refused: 'password-needed',
      });
    }
    const [first, second] = [await logIn(password), await logIn(password)];
    expect(await ask({ ...organise('leaderboard', null), ...first })).toMatchObject({
      result: [{ name: 'Ann' }],
    });
    const file = await post({ ...organise('csv', 'entries'), ...first });
    expect([file.headers.get('Content-Type'), await file.text()]).toEqual([
      'text/csv; charset=utf-8',
      expect.stringContaining('"Ann",3'),
    ]);
    await ask({ ...organise('hide', entry), ...first });
    expect(await top()).toEqual([]);
    expect(await ask({ ...organise('erase', 'Ann'), ...first })).toMatchObject({
      refused: 'call-failed',
      reason: expect.stringContaining('The player must be'),
    });
    for (const call of ['close', 'constructor']) {
      expect(await ask({ ...organise(call), ...first })).toMatchObject({ refused: 'bad-request' });
    }
    await ask({ action: 'log-out', ...first });
    expect(await ask({ ...organise('stats'), ...first })).toMatchObject({
      refused: 'password-needed',
    });
    expect(await ask({ ...organise('stats'), ...second })).toHaveProperty('result');
    clock.now += DAY;
    expect(await ask({ ...organise('stats'), ...second })).toMatchObject({
      refused: 'password-needed',
    });
  });

  test('a new password ends every session', async () => {
    const database = await newDatabase();
    const session = await (await open({ database })).logIn(password);
    const { ask } = await open({ database, dashboard: { password: `${password}!` } });
    expect(await ask({ ...organise('stats'), ...session })).toMatchObject({
      refused: 'password-needed',
    });
  });

  test("a network has ten guesses, and its guessing locks out no other's organiser", async () => {
    const { logIn, clock } = await open();
    const guesses = await Promise.all(Array.from({ length: 14 }, (_, i) => logIn(`guess ${i}`)));
    expect(guesses.filter(({ refused }) => refused === 'wrong-password')).toHaveLength(10);
    expect(await logIn(password)).toMatchObject({ refused: 'too-many-requests' });
    expect(await logIn(password, from('198.51.100.1'))).toHaveProperty('token');
    clock.now += HOUR;
    expect(await logIn(password)).toHaveProperty('token');
  });

  const limits = { playerRate: 4, addressRate: 6 };

  /** Sends a request ten times, and gives what the last one was refused with. */
  async function flood(ask, body) {
    for (let i = 0; i < 9; i++) await ask(body());
    return (await ask(body())).refused;
  }

  const VISITORS = [() => ({ action: 'read' }), () => ({ action: 'read', key: token() })];

  test("nobody on the organiser's network can use up their requests", async () => {
    const { ask, logIn } = await open({ limits });
    for (const body of VISITORS) expect(await flood(ask, body)).toBe('too-many-requests');
    const session = await logIn(password);
    const stranger = () => ({ ...organise('stats'), token: token() });
    expect(await flood(ask, stranger)).toBe('too-many-requests');
    expect(await logIn('a guess')).toMatchObject({ refused: 'too-many-requests' });
    expect(await flood(ask, () => ({ ...organise('stats'), ...session }))).toBeUndefined();
    expect(await ask({ action: 'rules', ...session })).toMatchObject({
      result: { status: 'open' },
    });
    expect(await ask({ action: 'log-out', ...session })).toEqual({});
    expect(await ask({ action: 'rules', ...session })).toHaveProperty('refused');
  });

  test("nor can they with the site's sign-in", async () => {
    const allow = ({ headers }) => headers.get('Cookie') === 'staff';
    const { ask } = await open({ dashboard: { allow }, limits });
    for (const body of VISITORS) expect(await flood(ask, body)).toBe('too-many-requests');
    expect(await flood(ask, () => organise('stats'))).toBe('not-allowed');
    const asStaff = (body) => ask(body, { ...json, Cookie: 'staff' });
    expect(await flood(asStaff, () => organise('stats'))).toBeUndefined();
  });

  test("with the site's sign-in, no other site can act through the organiser's browser", async () => {
    const allow = ({ headers }) => headers.get('Cookie') === 'staff';
    const { ask } = await open({ dashboard: { allow }, origins: ['https://blog.example'] });
    const own = { ...json, Cookie: 'staff', Origin: 'https://shop.example' };
    expect(await ask(organise('stats'), own)).toHaveProperty('result');
    for (const other of [
      { Cookie: 'visitor' },
      { Origin: 'https://blog.example' },
      { 'Content-Type': 'text/plain' },
    ]) {
      expect(await ask(organise('stats'), { ...own, ...other })).toMatchObject({
        refused: 'not-allowed',
      });
    }
  });

  test('a live leaderboard learns of a change by polling, which no rate limits', async () => {
    const { ask, player, visitor } = await open({ limits: { playerRate: 3 } });
    const poll = async () => (await ask({ action: 'poll' })).version;
    const versions = new Set(await Promise.all(Array.from({ length: 9 }, poll)));
    expect([...versions]).toEqual([expect.any(String)]);
    await player('Ann', 3);
    await player('Bob', 2);
    await vi.waitUntil(async () => !versions.has(await poll()), 20_000);
    expect((await visitor().send('read', { rows: 1 })).standings.top).toMatchObject([
      { name: 'Ann' },
    ]);
  });
});
