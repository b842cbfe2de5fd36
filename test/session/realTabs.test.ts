import { createServer } from 'node:http';
import { chromium } from 'playwright';
import puppeteer from 'puppeteer-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { chromiumPath } from '../../scripts/chromium.js';
import { bundle } from '../pictures/screen.js';

const PATIENCE = { timeout: 20_000 };
let server, browser;

beforeAll(async () => {
  const { script } = await bundle();
  server = createServer(({ url }, response) => {
    const isScript = url === '/page.js';
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(
      isScript ? script : '<div id="app"></div><script type="module" src="page.js"></script>',
    );
  }).listen(0, '127.0.0.1');

  // Playwright has every tab believe that it is visible.
  const executablePath = chromiumPath() ?? chromium.executablePath();
  browser = await puppeteer.launch({ executablePath, args: ['--no-sandbox'] });
}, 120_000);

afterAll(async () => {
  server.close();
  await browser.close();
});

/** A tab with a snake that moves only when it is told to, and that no pause saves. */
async function openTab(storageKey, { isAsync = false } = {}) {
  const page = await browser.newPage();
  const props = {
    storageKey,
    autoSave: true,
    paused: false,
    controls: { stepMode: true },
    edges: 'wrap',
    level: 'oo@.....\n........\n.......*',
  };
  const tab = {
    page,
    async load() {
      await page.bringToFront();
      await page.goto(`http://127.0.0.1:${server.address().port}/`);
      await page.evaluate(
        (props, isAsync) => {
          const names = ['getItem', 'setItem', 'removeItem'];
          const methods = names.map((name) => [name, async (...all) => localStorage[name](...all)]);
          return window.show({ ...props, storage: isAsync && Object.fromEntries(methods) });
        },
        props,
        isAsync,
      );
      return tab;
    },
    play: (actions) =>
      page.evaluate((actions) => {
        window.ref.current.start();
        window.ref.current.resume();
        window.play(actions);
      }, actions),
    isAt: (ticks) =>
      expect
        .poll(() => page.evaluate(() => window.ref.current.getState().frame.tick), PATIENCE)
        .toBe(ticks),
    /** The ticks of each game in storage. */
    saved: () =>
      page.evaluate((storageKey) => {
        const key = Object.keys(localStorage).find(
          (key) => key.startsWith(storageKey) && key.endsWith(':save'),
        );
        const list = JSON.parse(localStorage.getItem(key));
        return list ? [list, ...(list.others ?? [])].map(({ replay }) => replay.ticks) : [];
      }, storageKey),
  };
  return tab.load();
}

const straight = (ticks) => Array(ticks).fill('');

describe.each(['closed', 'hidden'])('a tab that is %s', (how) => {
  async function leave({ page }, next) {
    if (how === 'closed') await page.close();
    await next.page.bringToFront();
    const isAway = async () =>
      page.isClosed() || (await page.evaluate(() => document.hidden).catch(() => false));
    await expect.poll(isAway, PATIENCE).toBe(true);
  }

  /** Two tabs that have both opened a game of 300 ticks. The second is in front. */
  async function openTwice(key) {
    const first = await openTab(key);
    await first.play(straight(300));
    await (await first.load()).isAt(300);
    const second = await openTab(key);
    await second.isAt(300);
    return [first, second];
  }

  test('keeps its progress from one that only looked', async () => {
    const [idle, busy] = await openTwice(`${how}-progress`);
    await busy.play(straight(200));
    await leave(busy, idle);
    await expect.poll(idle.saved, PATIENCE).toEqual([500]);
    await (await idle.load()).isAt(500);
    expect(await idle.saved()).toEqual([500]);
  });

  test('has saved to a storage whose methods are async', async () => {
    const [other, busy] = [
      await openTab(`${how}-async`),
      await openTab(`${how}-async`, { isAsync: true }),
    ];
    await busy.play(straight(200));
    await leave(busy, other);
    await expect.poll(other.saved, PATIENCE).toEqual([200]);
  });

  test('has given its game up for good', async () => {
    const [idle, busy] = await openTwice(`${how}-given-up`);
    await busy.page.evaluate(() => window.ref.current.reset());
    await leave(busy, idle);
    await expect.poll(idle.saved, PATIENCE).toEqual([]);
    await idle.load();
    expect(await idle.saved()).toEqual([]);
  });

  test('keeps its game beside that of one that played another way', async () => {
    const [stale, busy] = await openTwice(`${how}-both`);
    await busy.play(straight(200));
    await leave(busy, stale);
    await expect.poll(stale.saved, PATIENCE).toEqual([500]);
    await stale.play(['down', '']);
    await (await stale.load()).isAt(500);
    expect(await stale.saved()).toEqual([500, 302]);
  });
});
