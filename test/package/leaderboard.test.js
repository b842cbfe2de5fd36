// A plain contest in a production build of Next.js, as a visitor meets it.
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { built } from './apps.js';
import { launchChromium } from './drivers.js';
import { until } from './play.js';
import { HOST, serve, serveNext } from './serve.js';
import { openTab } from './tab.js';

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser?.close());

describe('Next.js', () => {
  let app, site;
  beforeAll(async () => (app = await built('next')));
  beforeEach(async () => {
    for (const end of ['', '-wal', '-shm'])
      rmSync(join(app, `scores.sqlite${end}`), { force: true });
    site = await serveNext(app);
  });
  afterEach(() => site?.stop());

  async function pressPlay(page) {
    await page.getByRole('button', { name: 'Play', exact: true }).click();
    await page.locator('[data-phase=playing]').waitFor();
  }

  test('a game reaches the leaderboard by name, and stays through a restart', async () => {
    const { page, faults, requests } = await openTab(browser);
    await page.goto(site.url);
    await page.getByText('No scores yet.').waitFor();
    await pressPlay(page);
    await page.keyboard.press('ArrowUp');
    await page.getByText('Rank 1 of 1').waitFor();
    await page.getByLabel('Your name').fill('<b>Ann</b>');
    await page.keyboard.press('Enter');
    await page.getByRole('rowheader', { name: '<b>Ann</b> You' }).waitFor();
    expect(requests.filter(({ origin }) => origin !== site.url)).toEqual([]);

    site.stop();
    site = await serveNext(app);
    await page.goto(site.url);
    await page.getByRole('button', { name: 'Watch <b>Ann</b>' }).click();
    await page.getByRole('dialog').getByText('Game over').waitFor();
    expect(faults).toEqual([]);
  });

  test('a standalone server keeps the database outside the folder that a build deletes', async () => {
    const command = (port) => ['env', `PORT=${port}`, 'node', '.next/standalone/server.js'];
    const standalone = await serve(app, command, { HOSTNAME: HOST });
    const init = { method: 'POST', body: '{"action":"read"}' };
    const { status } = await fetch(`${standalone.url}/api/contest`, init).finally(standalone.stop);
    const hasFile = (folder) => existsSync(join(app, folder, 'scores.sqlite'));
    expect([status, hasFile('.'), hasFile('.next/standalone')]).toEqual([200, true, false]);
  });

  test('a game whose page is left is entered with what it has reached', async () => {
    const { page } = await openTab(browser);
    await page.clock.install();
    await page.goto(site.url);
    await page.getByText('No scores yet.').waitFor();
    await pressPlay(page);
    await page.clock.pauseAt(Date.now() + 600_000);
    await page.keyboard.press('ArrowUp');
    await page.clock.runFor(300);
    expect(await page.locator('[data-phase=playing]').count()).toBe(1);
    await page.goto('about:blank');

    const visitor = (await openTab(browser)).page;
    await until(async () => {
      await visitor.goto(site.url);
      await visitor.getByText(/No scores yet|Players: 1/).waitFor();
      return visitor.getByRole('rowheader', { name: 'Anonymous' }).count();
    });
  });
});
