import { cpSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { snake, verifyReplay } from 'grid-arcade/engine';
import { afterAll, beforeAll, describe, expect, inject, onTestFinished, test } from 'vitest';
import { built, installed, installedKit } from './apps.js';
import { drivers, isSkipped, launchChromium } from './drivers.js';
import { serveFiles } from './files.js';
import { until } from './play.js';
import { run, tool } from './run.js';
import { openTab } from './tab.js';

const STRICT = { 'content-security-policy': "default-src 'self'; img-src data:" };

const blog = join(inject('packed').folder, 'blog');
let chromium;
beforeAll(async () => {
  cpSync(join(import.meta.dirname, 'blog'), blog, { recursive: true });
  cpSync(join(await installedKit(), 'dist/standalone'), join(blog, 'standalone'), {
    recursive: true,
  });
  chromium = await launchChromium();
});
afterAll(() => chromium?.close());

async function served(folder, headers) {
  const site = await serveFiles(folder, headers);
  onTestFinished(site.stop);
  return site;
}

/** The sizes of the post's game, once its board is there. It runs in the page. */
function measure() {
  const shadow = document.querySelector('arcade-snake')?.shadowRoot;
  if (!shadow?.querySelector('.ga-board')) return false;
  const box = (selector) => shadow.querySelector(selector).getBoundingClientRect();
  const { width, height } = box('.ga-view');
  return { width, height, isButtonSmall: box('.ga-score button').width < 60 };
}

/** Plays the post's snake to its end, and has Node verify the result. */
async function playPost(page, url) {
  await page.goto(url);
  const sizes = await until(() => page.evaluate(measure));
  expect(sizes).toEqual({ width: 480, height: 320, isButtonSmall: true });
  await page.evaluate(() => document.querySelector('arcade-snake').focus());
  await page.keyboard.press('ArrowRight');
  const { scores, replay } = JSON.parse(await until(() => page.evaluate(() => window.result)));
  const options = { seed: 1, level: 'oo@*..\n......\n......\n......' };
  expect(scores[0]).toBeGreaterThan(0);
  expect(verifyReplay(replay, { game: snake, options })).toMatchObject({ ok: true, scores });
  expect(await page.evaluate(() => window.faults)).toEqual([]);
}

for (const [name, open] of Object.entries(drivers)) {
  describe.skipIf(isSkipped(name))(`a post with a blog theme, in ${name}`, () => {
    let browser;
    beforeAll(async () => void (browser = await open()));
    afterAll(() => browser?.close());

    test('is played under a strict policy', async () => {
      await playPost(browser.page, `${(await served(blog, STRICT)).url}/index.html`);
    });

    test('is played from a file', async () => {
      await playPost(browser.page, pathToFileURL(join(blog, 'index.html')).href);
    });
  });
}

test("a service worker's offline page is played with the server stopped", async () => {
  const { url, stop } = await served(blog, STRICT);
  const { page } = await openTab(chromium);
  await page.goto(`${url}/index.html`);
  await page.evaluate(async () => {
    await navigator.serviceWorker.register('worker.js');
    await navigator.serviceWorker.ready;
  });
  stop();
  await expect(fetch(url)).rejects.toThrow();
  await playPost(page, `${url}/any-address`);
});

describe('a Vue app', () => {
  test('plays a snake with bound props, an event and a slot, and can drop it', async () => {
    const { url } = await served(join(await built('vue'), 'dist'));
    const { page, faults } = await openTab(chromium);
    await page.goto(`${url}/index.html`);
    await page.getByRole('button', { name: 'Go' }).click();
    await page.keyboard.press('ArrowRight');
    await page.getByText(/You scored (5|10)/).waitFor();
    await page.getByRole('button', { name: 'Toggle' }).dblclick();
    await page.getByRole('button', { name: 'Go' }).waitFor();
    expect(faults).toEqual([]);
  });

  test('gets only the game that it imports', async () => {
    const assets = join(await built('vue'), 'dist/assets');
    const code = readdirSync(assets).map((file) => readFileSync(join(assets, file), 'utf8'));
    expect(['foodMargin', 'planeSpeed'].filter((word) => code.join().includes(word))).toEqual([
      'foodMargin',
    ]);
  });

  test('has types, and needs no React', async () => {
    const app = await installed('vue');
    expect(existsSync(join(app, 'node_modules/react'))).toBe(false);
    expect((await run(app, tool('tsc'), [])).stdout).toBe('');
  });

  test.each(["await import('grid-arcade/elements')", "require('grid-arcade/elements')"])(
    'may %s on a server',
    async (load) => {
      const script = `(async () => console.log(typeof (${load}).neonTheme))()`;
      const output = await run(await installed('vue'), 'node', ['--eval', script]);
      expect(output).toEqual({ stdout: 'object\n', stderr: '' });
    },
  );
});

test('the manifest describes each tag', async () => {
  const kit = await installedKit();
  const read = (file) => JSON.parse(readFileSync(join(kit, file), 'utf8'));
  const { modules } = read(read('package.json').customElements);
  const tags = Object.fromEntries(
    modules.map(({ declarations: [element] }) => [element.tagName, element]),
  );
  expect(Object.keys(tags)).toEqual([
    'arcade-dashboard',
    'arcade-doodle',
    'arcade-drop',
    'arcade-flyer',
    'arcade-leaderboard',
    'arcade-match',
    'arcade-memory',
    'arcade-merge',
    'arcade-plane',
    'arcade-snake',
  ]);
  expect(modules.filter(({ path }) => !existsSync(join(kit, path)))).toEqual([]);

  const { attributes, events, slots, members } = tags['arcade-snake'];
  const names = (list) => list.map(({ name }) => name);
  expect(attributes).toContainEqual({
    name: 'tick-ms',
    fieldName: 'tickMs',
    description: 'Milliseconds a move.',
    type: { text: 'number' },
  });
  expect(attributes.filter(({ description }) => !description)).toEqual([]);
  expect(names(events)).toContain('gameover');
  expect(names(slots)).toContain('over');
  expect(names(members.filter(({ kind }) => kind === 'method'))).toContain('restart');
});
