import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { built } from './apps.js';
import { launchChromium } from './drivers.js';
import { isPainted, until } from './play.js';
import { serveNext } from './serve.js';
import { openTab } from './tab.js';

let app, site, browser;
beforeAll(async () => {
  app = await built('next');
  site = await serveNext(app);
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

/** Opens the page whose server component holds a snake on a canvas and a plane as elements. */
async function openArcade(options) {
  const tab = await openTab(browser, options);
  const response = await tab.page.goto(`${site.url}/arcade`);
  if (options?.javaScriptEnabled !== false) {
    for (const game of ['snake', 'plane']) await until(() => tab.page.evaluate(isPainted, game));
  }
  return { ...tab, response };
}

const boxes = async (page) =>
  Promise.all(
    (await page.locator('.ga, .ga-view, .ga-card').all()).map((part) => part.boundingBox()),
  );

function layoutShifts() {
  const observer = new PerformanceObserver(() => {});
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().map(({ sources }) => sources.map(({ node }) => node?.className));
}

/** The names of the build's scripts that hold a text. */
const scriptsWith = (text) =>
  readdirSync(join(app, '.next/static'), { recursive: true })
    .filter((file) => file.endsWith('.js'))
    .filter((file) => readFileSync(join(app, '.next/static', file), 'utf8').includes(text))
    .map((file) => basename(file));

test("the server renders both ready screens, with a server component's labels", async () => {
  const { page } = await openArcade({ javaScriptEnabled: false });
  expect(await page.locator('[data-phase=ready]').count()).toBe(2);
  expect(await page.locator('[data-game=snake]').innerText()).toMatch(/Night snake.*Apples: 0/s);
  expect(await page.locator('[data-game=plane]').innerText()).toMatch(/\p{Script=Han}/u);
});

test.each([1100, 360])('hydration moves nothing on a screen %i pixels wide', async (width) => {
  const viewport = { width, height: 1500 };
  const before = await openArcade({ viewport, javaScriptEnabled: false });
  const after = await openArcade({ viewport });
  expect(await boxes(after.page)).toEqual(await boxes(before.page));
  expect(await after.page.evaluate(layoutShifts)).toEqual([]);
});

test('a board stands in its place before the rest of the HTML has arrived', async () => {
  const { page } = await openArcade({ javaScriptEnabled: false });
  const place = () => page.locator('.ga-stage').first().boundingBox();
  const whole = await place();
  const cut = async (route) => {
    const response = await route.fetch();
    const [body] = (await response.text()).split('<div class="ga-cabinet">');
    await route.fulfill({ response, body });
  };
  await page.route(`${site.url}/arcade`, cut);
  await page.reload();
  expect(await page.locator('.ga-score').count()).toBe(0);
  expect(await place()).toEqual(whole);
});

test('a game on the 404 page is in its HTML and plays, and no other page downloads it', async () => {
  const kit = scriptsWith('ga-cabinet').concat(scriptsWith('foodMargin'));
  const fromKit = ({ requests }) =>
    requests.filter(({ pathname }) => kit.includes(basename(pathname)));
  const other = await openTab(browser);
  // A link to a page with a game would have Next.js fetch that ahead.
  await other.page.route(/_rsc=/, (route) => route.abort());
  await other.page.goto(`${site.url}/about`, { waitUntil: 'networkidle' });
  expect(fromKit(other)).toEqual([]);

  const missing = await openTab(browser);
  const response = await missing.page.goto(`${site.url}/no-such-page`);
  expect(await response.text()).toContain('data-phase="ready"');
  await until(() => missing.page.evaluate(isPainted, 'snake'));
  expect(fromKit(missing)).not.toEqual([]);
  expect(await missing.page.evaluate(layoutShifts)).toEqual([]);
  await missing.page.locator('[data-game=snake]').press('ArrowUp');
  await missing.page.locator('[data-phase=over]').waitFor();
});

test('both boards play under a strict policy, and load only what they need', async () => {
  const { page, response, faults, requests } = await openArcade();
  const policy = response.headers()['content-security-policy'];
  expect(policy).toContain("default-src 'self'");
  expect(policy).not.toContain('unsafe');

  const snake = page.locator('[data-game=snake]');
  expect(await snake.locator('canvas.ga-cells').count()).toBe(1);
  const neonPanel = 'rgb(29, 11, 69)';
  const panel = (node) => getComputedStyle(node, '::before').backgroundColor;
  expect(await snake.locator('.ga-cabinet').evaluate(panel)).toBe(neonPanel);
  await snake.press('ArrowUp');
  await snake.getByText('Game over', { exact: true }).waitFor();

  const plane = page.locator('[data-game=plane]');
  expect(await plane.locator('.ga-board [data-tile=plane]').count()).toBe(1);
  await plane.scrollIntoViewIfNeeded();
  await plane.press('Enter');
  await page.keyboard.down('Space');
  const score = plane.locator('.ga-score [data-figure=score] b');
  for (let sweep = 0; sweep < 60 && !/[1-9]/.test(await score.innerText()); sweep++) {
    await page.keyboard.press(sweep % 2 ? 'ArrowRight' : 'ArrowLeft', { delay: 500 });
  }
  expect(await score.innerText()).toMatch(/[1-9]/);

  // Chromium logs each breach of the policy as an error.
  expect(faults).toEqual([]);
  expect(requests.filter(({ origin }) => origin !== site.url)).toEqual([]);
  const downloaded = requests.map(({ pathname }) => basename(pathname));
  for (const code of ['OscillatorNode', 'axes:']) {
    expect(scriptsWith(code), `the build has ${code}`).not.toEqual([]);
    expect(scriptsWith(code).filter((name) => downloaded.includes(name))).toEqual([]);
  }
});
