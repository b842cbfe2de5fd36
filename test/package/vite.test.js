import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { built, installed } from './apps.js';
import { drivers } from './drivers.js';
import { look, openGame, play, seed, until } from './play.js';
import { run, tool } from './run.js';
import { serveVite } from './serve.js';

let browser;
beforeAll(async () => void (browser = await drivers.Chromium()));
afterAll(() => browser?.close());

async function served(app, command) {
  const { url, stop } = await serveVite(app, command);
  onTestFinished(stop);
  return url;
}

test.each([
  ['git', 'from a git URL', '19.'],
  ['react18', 'on React 18.2', '18.2.'],
])(
  '%s: an app %s plays snake and plane to a score',
  async (name, _, version) => {
    const url = await served(await built(name), 'preview');
    for (const game of ['snake', 'plane']) {
      await openGame(browser.page, url, { game, seed });
      await play(browser.page, game);
    }
    expect(await browser.page.evaluate(() => window.reactVersion)).toContain(version);
  },
  600_000,
);

describe.each(['react18', 'react19'])('%s', (name) => {
  let app;
  beforeAll(async () => void (app = await installed(name)));

  test('the app has one React', async () => {
    const { stdout } = await run(app, 'npm', ['query', '#react']);
    expect(JSON.parse(stdout).map(({ location }) => location)).toEqual(['node_modules/react']);
  });

  test("the kit's declarations compile against the app's types, as Node resolves them", async () => {
    expect((await run(app, tool('tsc'), [])).stdout).toBe('');
  });

  // React warns only in development, and so this runs on the dev server.
  test('each game renders on a server and hydrates without a warning', async () => {
    await run(app, 'npx', ['vite', 'build', '--ssr', 'server.jsx', '--outDir', 'server']);
    const games = ['snake', 'plane', 'doodle'];
    const shell = readFileSync(join(app, 'index.html'), 'utf8');
    for (const game of games) {
      const html = await run(app, 'node', ['server/server.js', JSON.stringify({ game })]);
      expect(html).toEqual({ stdout: expect.stringContaining('data-phase="ready"'), stderr: '' });

      const mark = '<script>window.fromServer = document.querySelector(".ga")</script>';
      const page = shell.replace(
        '<div id="root"></div>',
        () => `<div id="root">${html.stdout}</div>${mark}`,
      );
      writeFileSync(join(app, `${game}.html`), page);
    }

    // Only now: a running dev server reloads its pages when one is written.
    const url = await served(app, 'dev');
    for (const game of games) {
      await openGame(browser.page, `${url}/${game}.html`, { game });
      expect(await browser.page.evaluate(() => window.faults)).toEqual([]);
      expect(await browser.page.evaluate(() => window.fromServer.isConnected)).toBe(true);
    }
  });
});

test('fast refresh keeps a game alive', async () => {
  const { page } = browser;
  const app = await installed('react19');
  const file = join(app, 'App.tsx');
  const source = readFileSync(file, 'utf8');
  onTestFinished(() => writeFileSync(file, source));
  const replay = () => page.evaluate(() => window.game.getReplay());

  // A doodle never ends, however long the refresh takes.
  await openGame(page, await served(app, 'dev'), { game: 'doodle' });
  await page.keyboard.press('ArrowDown');
  await until(async () => (await look(page)).tick > 3);
  const before = await replay();

  writeFileSync(file, source.replace('<h1>Arcade', '<h1>Edited'));
  await page.getByRole('heading', { name: 'Edited' }).waitFor();
  expect((await look(page)).phase).toBe('playing');
  const after = await replay();
  expect(after).toMatchObject({ seed: before.seed, inputs: before.inputs });
  expect(after.ticks).toBeGreaterThanOrEqual(before.ticks);

  await page.keyboard.press('ArrowLeft');
  await until(async () => (await look(page)).board.includes('@oo'));
  expect(await page.evaluate(() => window.faults)).toEqual([]);
});
