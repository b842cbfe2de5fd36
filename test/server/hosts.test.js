import { once } from 'node:events';
import { createServer, request } from 'node:http';
import http2 from 'node:http2';
import { text } from 'node:stream/consumers';
import { getRequestListener } from '@hono/node-server';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import express from 'express';
import fastify from 'fastify';
import { toNodeListener } from 'grid-arcade/server';
import { Hono } from 'hono';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clicks } from './clicker.js';
import { codesOf, from, listen, openContest, token } from './harness.js';

const NAMING = { action: 'name', key: token(), name: '安' };
const json = { 'Content-Type': 'application/json' };

const hosts = {
  "A site's function around the handler": (handler) =>
    toNodeListener(async (request) =>
      handler(new Request(request, { body: await request.text() })),
    ),
  Express: (handler) => express().all('/contest', toNodeListener(handler)),
  'Express after its body parser': (handler) =>
    express().use(express.json()).all('/contest', toNodeListener(handler)),
  async Fastify(handler) {
    const app = fastify().all('/contest', { bodyLimit: 4e6 }, toNodeListener(handler));
    await app.ready();
    return app.routing;
  },
  Hono(handler) {
    const listener = toNodeListener(handler);
    const app = new Hono().all('/contest', async ({ env }) => {
      await listener(env.incoming, env.outgoing);
      return RESPONSE_ALREADY_SENT;
    });
    return getRequestListener(app.fetch, { overrideGlobalObjects: false });
  },
};

test.each(Object.keys(hosts))("%s answers, and knows the visitor's address", async (name) => {
  const port = await listen(createServer(await hosts[name](openContest().contest.handler)));
  const init = { method: 'POST', headers: json, body: JSON.stringify(NAMING) };
  expect((await (await fetch(`http://127.0.0.1:${port}/contest`, init)).json()).me.name).toBe('安');
});

test("under Node, each function of the site's is given a real Request", async () => {
  const seen = {};
  const noting = (name, result) => (request) => {
    seen[name] = [request instanceof Request, request.url, request.headers.get('Cookie')];
    return result;
  };
  const { contest } = openContest({
    address: noting('address', '192.0.2.1'),
    player: noting('player', { id: 7 }),
    dashboard: { allow: noting('allow', true) },
  });
  const port = await listen(createServer(toNodeListener(contest.handler)));
  const url = `http://127.0.0.1:${port}/contest?a=1`;
  for (const action of ['read', 'rules']) {
    const headers = { ...json, Cookie: 'staff' };
    const response = await fetch(url, {
      method: 'POST',
      headers,
      body: JSON.stringify({ action }),
    });
    expect([response.status, response.headers.get('Content-Type')]).toEqual([
      200,
      'application/json',
    ]);
  }
  const expected = [true, url, 'staff'];
  expect(seen).toEqual({ address: expected, player: expected, allow: expected });
});

test.each([
  ['a host that is none', { method: 'POST', headers: { Host: 'a b' } }],
  ['a host with a password', { method: 'POST', headers: { Host: 'ann:secret@shop.example' } }],
  ['a method that Fetch forbids', { method: 'TRACE' }],
])('%s is a bad request, and no failure of the server', async (_, init) => {
  const { contest } = openContest({ player: () => ({ id: 7 }) });
  const port = await listen(createServer(toNodeListener(contest.handler)));
  const sent = request({ host: '127.0.0.1', port, ...init }).end(JSON.stringify(NAMING));
  const [response] = await once(sent, 'response');
  expect([response.statusCode, await text(response)]).toEqual([
    400,
    expect.stringContaining('not valid'),
  ]);
});

test('node:http2 answers', async () => {
  const port = await listen(http2.createServer(toNodeListener(openContest().contest.handler)));
  const session = http2.connect(`http://127.0.0.1:${port}`);
  onTestFinished(() => session.close());
  const headers = { ':method': 'POST', ':path': '/contest', origin: `http://127.0.0.1:${port}` };
  const answer = await text(session.request(headers).end(JSON.stringify(NAMING)));
  expect(JSON.parse(answer).me.name).toBe('安');
});

test('where pages reach the server without a proxy, an address that one states earns nothing more', async () => {
  const rewards = [{ score: 1, codes: ['A', 'B'] }];
  const { contest, heard } = openContest({ rewards, limits: { networkCodes: 1 } });
  const url = `http://127.0.0.1:${await listen(createServer(toNodeListener(contest.handler)))}`;
  async function play(address) {
    const key = token();
    const ask = async (body) => {
      const headers = { Origin: url, ...(address && from(address)) };
      return (
        await fetch(url, { method: 'POST', headers, body: JSON.stringify({ key, ...body }) })
      ).json();
    };
    const begun = await ask({ action: 'start', nonce: key });
    return codesOf(
      await ask({ action: 'enter', attempt: begun.attempt, replay: clicks(1, begun) }),
    );
  }
  expect([await play(), await play('192.0.2.1'), await play('192.0.2.2')]).toEqual([
    ['A'],
    ['B'],
    ['held'],
  ]);
  expect(heard()).toEqual([expect.stringContaining('proxies: 1')]);
});

test('a body that something has read and dropped is an error that says so', async () => {
  const listener = toNodeListener(openContest().contest.handler);
  const server = createServer((request, response) =>
    once(request.resume(), 'end').then(() => listener(request, response)),
  );
  const init = { method: 'POST', body: JSON.stringify(NAMING) };
  const { reason } = await (await fetch(`http://127.0.0.1:${await listen(server)}`, init)).json();
  expect(reason).toContain('ahead of any body parser');
});

test.each([
  ['on its own', {}, {}, ['A', 'held'], 1],
  ['behind a proxy', { proxies: 1 }, {}, ['A', 'B'], 0],
  ['on Vercel', {}, { VERCEL: '1' }, ['A', 'B'], 0],
])(
  'in Next.js %s, a stated address counts only if something vouches for it',
  async (_, settings, env, codes, warnings) => {
    for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
    // Next.js gives a handler its own kind of request, which has this field.
    Request.prototype.nextUrl = {};
    onTestFinished(() => vi.unstubAllEnvs() && delete Request.prototype.nextUrl);
    const rewards = [{ score: 1, codes: ['A', 'B'] }];
    const { visitor, heard } = openContest({ rewards, limits: { networkCodes: 1 }, ...settings });
    const play = async (address) => codesOf(await visitor({ headers: from(address) }).play(1));
    expect([...(await play('192.0.2.1')), ...(await play('192.0.2.2'))]).toEqual(codes);
    expect(heard()).toEqual(Array(warnings).fill(expect.stringContaining('proxies: 1')));
  },
);
