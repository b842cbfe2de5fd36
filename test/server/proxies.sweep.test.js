import { createServer, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { toNodeListener } from 'grid-arcade/server';
import { chromium } from 'playwright';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { chromiumPath } from '../../scripts/chromium.js';
import { findServer } from '../../scripts/postgres.js';
import { clicks } from './clicker.js';
import { askPostgres, codesOf, listen, newPostgres, onBothDatabases } from './harness.js';
import { openContest, token } from './harness.js';
import { startNginx, startPgBouncer } from './programs.js';

test.runIf(inject('postgres') && findServer('pgbouncer'))(
  'six cold starts at once behind PgBouncer all answer, and leave no lock',
  async () => {
    const direct = await newPostgres();
    const database = await startPgBouncer(direct);
    const rewards = [{ score: 1, codes: [...'ABCDEF'] }];
    const sites = Array.from({ length: 6 }, () => openContest({ database, rewards }));
    const answers = await Promise.all(sites.map(({ visitor }) => visitor().play(1)));
    expect(answers.flatMap(codesOf).sort()).toEqual([...'ABCDEF']);
    const locks = `select 1 from pg_locks join pg_database on database = pg_database.oid
      where locktype = 'advisory' and datname = current_database()`;
    expect(await askPostgres(locks, direct)).toEqual([]);
    await Promise.all(sites.map(({ contest }) => contest.close()));
  },
);

const HOST_LINE = 'proxy_set_header Host $http_host;';
const ADDRESS_LINE = 'proxy_set_header X-Forwarded-For $proxy_add_x_forwarded_for;';

describe.runIf(findServer('nginx'))('behind nginx', () => {
  /** A contest at /games/api/contest, behind an nginx that strips /games. */
  async function serve(lines, settings) {
    const site = openContest(settings);
    const inner = await listen(createServer(toNodeListener(site.contest.handler)));
    const port = await startNginx(`
      location /games/ { proxy_pass http://127.0.0.1:${inner}/; ${lines} }
      location / { default_type text/html; return 200 'A page'; }`);
    const url = `http://127.0.0.1:${port}/games/api/contest`;
    /** Asks as a page would, from one of this machine's own addresses. */
    const ask = (localAddress, body, more) =>
      new Promise((resolve) => {
        const headers = { Origin: `http://127.0.0.1:${port}`, ...more };
        request(url, { method: 'POST', localAddress, headers }, (answer) =>
          resolve(json(answer)),
        ).end(JSON.stringify(body));
      });
    async function play(address, headers) {
      const key = token();
      const begun = await ask(address, { action: 'start', key, nonce: token() }, headers);
      const entry = { action: 'enter', key, attempt: begun.attempt, replay: clicks(1, begun) };
      return codesOf(await ask(address, entry, headers));
    }
    return { ...site, port, url, ask, play };
  }

  onBothDatabases((newDatabase) => {
    const oneCodeEach = async () => ({
      database: await newDatabase(),
      rewards: [{ score: 1, codes: [...'ABC'] }],
      limits: { networkCodes: 1 },
    });
    const forged = (n) => ({ 'Sec-Fetch-Site': 'same-origin', 'X-Forwarded-For': `192.0.2.${n}` });

    test('without its two lines, the errors name them, and a forged address earns nothing', async () => {
      const { ask, play, heard } = await serve('', await oneCodeEach());
      expect((await ask('127.0.0.2', { action: 'read' })).reason).toContain(HOST_LINE);
      expect(await play('127.0.0.2', { 'Sec-Fetch-Site': 'same-origin' })).toEqual(['A']);
      expect(heard()).toEqual([expect.stringContaining(ADDRESS_LINE)]);
      expect(await play('127.0.0.2', forged(1))).toEqual(['held']);
    });

    test('with them, each visitor has limits of their own, whatever address they state', async () => {
      const { play } = await serve(HOST_LINE + ADDRESS_LINE, await oneCodeEach());
      expect(await play('127.0.0.2')).toEqual(['A']);
      expect(await play('127.0.0.2', forged(1))).toEqual(['held']);
      expect(await play('127.0.0.3')).toEqual(['B']);
    });
  });

  test.each(['127.0.0.1', 'localhost'])(
    'under a stripped prefix, a page on %s that has lost its key is known by its cookie',
    async (host) => {
      const page = await listen(createServer((_, response) => response.end('Another site')));
      const origin = `http://${host}:${page}`;
      const { url } = await serve(HOST_LINE + ADDRESS_LINE, { origins: [origin], attempts: 3 });
      const browser = await chromium.launch({ executablePath: chromiumPath() });
      onTestFinished(() => browser.close());
      const tab = await browser.newPage();
      await tab.goto(origin);
      const ask = (body) =>
        tab.evaluate(
          async ([url, body]) =>
            (await fetch(url, { method: 'POST', credentials: 'include', body })).json(),
          [url, JSON.stringify(body)],
        );
      await ask({ action: 'start', key: token(), nonce: token() });
      expect((await ask({ action: 'read', key: token() })).me.attemptsLeft).toBe(2);
    },
  );
});
