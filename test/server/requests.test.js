import { createServer } from 'node:http';
import { toNodeListener } from 'grid-arcade/server';
import { describe, expect, test, vi } from 'vitest';
import { clicks } from './clicker.js';
import { from, listen, MINUTE, openContest, request, token } from './harness.js';

const refusalOf = async (response) => [response.status, (await response.json()).refused];

test('a GET gives the rules and the leaderboard, and is never cached', async () => {
  const { contest, player } = openContest({ options: { points: 2 } });
  await player('Ann', 2);
  const response = await contest.handler(request());
  expect(response.headers.get('Cache-Control')).toBe('no-store');
  expect(await response.json()).toMatchObject({
    rules: { game: 'clicker', options: { points: 2 }, status: 'open' },
    standings: { top: [{ name: 'Ann', score: 4 }] },
  });
});

test.each([
  ['', 'JSON'],
  ['{"action":', 'JSON'],
  ['null', 'action'],
  ['[]', 'action'],
  ['{"action":"erase"}', 'action'],
  ['{"action":"constructor"}', 'action'],
  ['{"action":"read","key":"short"}', 'key'],
  [`{"action":"start","nonce":"${'n'.repeat(20)}"}`, 'key'],
  ['{"action":"watch","entry":{"$ne":1}}', 'entry'],
  ['{"action":"name","name":7}', 'name'],
])('the body %j is refused for its %s', async (body, cause) => {
  const response = await openContest().contest.handler(request({ method: 'POST', body }));
  expect(response.status).toBe(400);
  expect((await response.json()).reason).toContain(cause);
});

test('a body without end is refused at the limit', async () => {
  let sent = 0;
  const body = new ReadableStream({
    pull(stream) {
      sent += 10_000;
      stream.enqueue(new Uint8Array(10_000));
    },
  });
  const endless = request({ method: 'POST', body, duplex: 'half' });
  expect(await refusalOf(await openContest().contest.handler(endless))).toEqual([413, 'too-large']);
  expect(sent).toBeLessThan(4_100_000);
});

test.each([
  ['  Ann \n\t Lee ', 'Ann Lee'],
  ['Zoe\u0308', 'Zoë'],
  ['\u202Enna\0\ud800', 'nna'],
  ['😀'.repeat(24), '😀'.repeat(24)],
  ['x'.repeat(25), 'name-too-long'],
  [' \u200B\u3164', 'name-empty'],
  ['Ru\u202Ade', 'name-refused'],
])('the name %j gives %j', async (name, result) => {
  const { visitor } = openContest({ checkName: async (typed) => typed !== 'Rude' });
  const { me, refused } = await visitor().send('name', { name });
  expect(refused ?? me.name).toBe(result);
});

test('a player and an address each have a rate, and are told how long to wait', async () => {
  const { visitor, post, clock } = openContest({ limits: { playerRate: 2, addressRate: 3 } });
  const ann = visitor();
  await ann.read();
  clock.now += 20_000;
  await ann.read();
  expect(await ann.read()).toMatchObject({ refused: 'too-many-requests', retryAfterMs: 40_000 });

  const at = (address) => post({ action: 'read', key: token() }, from(address));
  for (const forged of ['a', 'b', 'c']) expect((await at(`${forged}, 192.0.2.1`)).ok).toBe(true);
  expect((await at('d, 192.0.2.1')).headers.get('Retry-After')).toBe('40');
  expect((await at('192.0.2.2')).ok).toBe(true);
  clock.now += MINUTE;
  expect((await at('192.0.2.1')).ok).toBe(true);
  expect(await ann.read()).toHaveProperty('rules');
});

test("one pupil's tab that loops locks out nobody else in the school", async () => {
  const { visitor, post } = openContest({ limits: { playerRate: 5, addressRate: 20 } });
  const looping = visitor();
  for (let i = 0; i < 40; i++)
    await Promise.all([looping.read(), post({ action: 'read' }), post({})]);
  expect(await looping.read()).toMatchObject({ refused: 'too-many-requests' });
  expect(await visitor().play(3)).toMatchObject({ score: 3 });
});

test('long bodies are limited before they are read, whatever they ask for', async () => {
  const { post } = openContest({ limits: { playerRate: 1 } });
  const padded = { action: 'poll', padding: ' '.repeat(100_000) };
  expect([(await post(padded)).status, (await post(padded)).status]).toEqual([200, 429]);
});

test('a flood of new keys from a network keeps no finished game of it waiting', async () => {
  const { visitor } = openContest({ limits: { addressRate: 5 } });
  const ann = visitor();
  const begun = await ann.start();
  for (let i = 0; i < 5; i++) await visitor().read();
  expect(await visitor().read()).toMatchObject({ refused: 'too-many-requests' });
  expect(await ann.enter(begun, clicks(3, begun))).toMatchObject({ score: 3 });
});

test.each([
  ['2001:db8:1:2::1', '2001:DB8:1:2:ffff::9', true],
  ['2001:db8:1:2::1', '[2001:db8:1:2::5]:443', true],
  ['2001:db8:1:2::1', '2001:db8:1:3::1', false],
  ['192.0.2.1', '::ffff:192.0.2.1', true],
  ['192.0.2.1:5001', '192.0.2.1:5002', true],
  ['::ffff:192.0.2.1', '::ffff:192.0.2.2', false],
])('%s and %s are one network: %s', async (first, second, isOne) => {
  const { visitor } = openContest({ limits: { addressRate: 1 } });
  await visitor({ headers: from(first) }).read();
  expect('refused' in (await visitor({ headers: from(second) }).read())).toBe(isOne);
});

test('behind two proxies, the address is the one that the first of them saw', async () => {
  const { visitor } = openContest({ proxies: 2, limits: { addressRate: 1 } });
  const read = (addresses) => visitor({ headers: from(addresses) }).read();
  await read('forged, 192.0.2.1, 198.51.100.1');
  expect(await read('192.0.2.2, 198.51.100.1')).toHaveProperty('rules');
  expect(await read('other, 192.0.2.1, 198.51.100.2')).toHaveProperty('refused');
});

test('visitors without an address are one network, and the developer hears of it once', async () => {
  const { visitor, heard } = openContest({ limits: { addressRate: 2 } });
  const read = () => visitor({ headers: from('') }).read();
  expect([await read(), await read(), await read()].map(({ refused }) => refused)).toEqual([
    undefined,
    undefined,
    'too-many-requests',
  ]);
  expect(heard()).toEqual([expect.stringContaining('proxy_set_header X-Forwarded-For')]);
});

test("a cookie that an earlier release set still is its player, and another contest's is not", async () => {
  const { visitor, post } = openContest({ id: 'spring sale' });
  const ann = visitor();
  await ann.play(3);
  const bestWith = async (Cookie) => (await visitor({ headers: { Cookie } }).read()).me.best;
  expect(await bestWith(`grid-arcade-key=${ann.key}`)).toBe(3);
  const start = { action: 'start', key: ann.key, nonce: token() };
  const cookieOf = (response) => response.headers.get('Set-Cookie').split(';')[0];
  expect(await bestWith(cookieOf(await post(start)))).toBe(3);
  expect(await bestWith(cookieOf(await openContest().post(start)))).toBeUndefined();
});

describe('origins', () => {
  const origins = ['https://Blog.example/'];

  test.each([
    { Origin: 'https://shop.example' },
    { Origin: 'https://www.example', 'Sec-Fetch-Site': 'same-origin' },
    { Origin: 'https://www.example', 'X-Forwarded-Host': 'www.example' },
  ])("the site's own page is answered: %j", async (headers) => {
    expect((await openContest().post({ action: 'read' }, headers)).status).toBe(200);
  });

  test.each([
    { Origin: 'https://other.example' },
    { Origin: 'https://blog.example.other.example' },
    { Origin: 'http://shop.example', 'Sec-Fetch-Site': 'cross-site' },
    { Origin: 'null' },
  ])('another is refused: %j', async (headers) => {
    const response = await openContest({ origins }).post({ action: 'read' }, headers);
    expect(response.headers.has('Access-Control-Allow-Origin')).toBe(false);
    expect(await refusalOf(response)).toEqual([403, 'other-origin']);
  });

  test('a listed one may read preflights, answers and refusals, and needs no cookie', async () => {
    const { contest, post, visitor } = openContest({ origins });
    const headers = { Origin: 'https://blog.example', 'Sec-Fetch-Site': 'cross-site' };
    const preflight = await contest.handler(request({ method: 'OPTIONS', headers }));
    for (const response of [
      preflight,
      await post({ action: 'read' }, headers),
      await post({}, headers),
    ]) {
      expect(response.headers.get('Access-Control-Allow-Origin')).toBe(headers.Origin);
    }
    const ann = visitor({ headers });
    await ann.play(3);
    expect((await ann.read()).me.best).toBe(3);
    const started = await post({ action: 'start', key: ann.key, nonce: token() }, headers);
    expect(started.headers.get('Set-Cookie')).toMatch(/SameSite=None; Secure; Partitioned$/);
  });
});

test('a cookie remembers a player whose page has lost its key, but not one who only looks', async () => {
  const { post, visitor } = openContest();
  const ann = visitor();
  await ann.play(3);
  const cookieFor = async (body) =>
    (await post({ key: ann.key, ...body })).headers.get('Set-Cookie');
  expect(await cookieFor({ action: 'read' })).toBeNull();
  const cookie = await cookieFor({ action: 'start', nonce: token() });
  expect(cookie).toMatch(/^[\w-]+=[\w-]+; Max-Age=\d+; HttpOnly; SameSite=Lax; Secure$/);
  const back = visitor({ headers: { Cookie: `theme=dark; ${cookie.split(';')[0]}` } });
  expect((await back.read()).me.best).toBe(3);
});

test("a failure of the site's goes to its log, and not to the visitor", async () => {
  const failure = new Error('The password is hunter2.');
  const onError = vi.fn();
  const { post } = openContest({ player: () => Promise.reject(failure), onError });
  const response = await post({ action: 'read' });
  expect(response.status).toBe(503);
  expect(await response.text()).not.toContain('hunter2');
  expect(onError.mock.calls).toEqual([[failure]]);
});

/** Serves a contest from `node:http`. With `peer`, connections seem to come from that address. */
async function serve(settings, peer) {
  const server = createServer(toNodeListener(openContest(settings).contest.handler));
  if (peer)
    server.on('connection', (socket) =>
      Object.defineProperty(socket, 'remoteAddress', { value: peer }),
    );
  return `http://127.0.0.1:${await listen(server)}/contest`;
}

test.each([
  ['a proxy on the same machine', undefined, 200],
  ['a visitor', '203.0.113.9', 429],
])('under Node, only a proxy may name the address: %s', async (_, peer, status) => {
  const address = await serve({ limits: { addressRate: 1 } }, peer);
  await fetch(address, { headers: from('192.0.2.1') });
  expect((await fetch(address, { headers: from('192.0.2.2') })).status).toBe(status);
});

test("Node's own server answers, refuses a large body, and limits the socket's address", async () => {
  const address = await serve({ limits: { addressRate: 4, bodyBytes: 1000 } });
  const post = (body) => fetch(address, { method: 'POST', body, duplex: 'half' });

  const named = await post(JSON.stringify({ action: 'name', key: token(), name: '安' }));
  expect((await named.json()).me.name).toBe('安');
  const large = new Blob([' '.repeat(5000)]);
  expect(await refusalOf(await post(large))).toEqual([413, 'too-large']);
  expect(await refusalOf(await post(large.stream()))).toEqual([413, 'too-large']);
  expect(await refusalOf(await fetch(address, { method: 'DELETE' }))).toEqual([400, 'bad-request']);
  expect(await refusalOf(await fetch(address))).toEqual([429, 'too-many-requests']);
});
