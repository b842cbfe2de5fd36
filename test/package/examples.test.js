// The two examples, as one who tries them meets them: with no account, and mails in the terminal.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { installed } from './apps.js';
import { launchChromium } from './drivers.js';
import { checkout } from './run.js';
import { HOST, serve, serveNext } from './serve.js';
import { openTab } from './tab.js';

const serveNode = (app) =>
  serve(app, (port) => ['env', `PORT=${port}`, 'node', 'server.js'], { HOST });

test('the campaign in Next.js has at most thirty lines of code', () => {
  const app = join(checkout, 'examples/next-leaderboard/app');
  const lines = readdirSync(app, { recursive: true })
    .filter((file) => /\.(tsx?|css)$/.test(file))
    .flatMap((file) => readFileSync(join(app, file), 'utf8').split('\n'));
  expect(lines.filter(Boolean).length).toBeLessThanOrEqual(30);
});

test.each([
  ['Next.js', 'nextCampaign', (app) => serveNext(app, 'dev')],
  ['plain Node', 'nodeContest', serveNode],
])(
  'in %s, a visitor signs up and plays, and the wall and the dashboard show it',
  async (_, name, serveApp) => {
    const site = await serveApp(await installed(name));
    onTestFinished(site.stop);
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const { page, requests } = await openTab(browser);
    const press = (button) => page.getByRole('button', { name: button, exact: true }).click();
    const wall = (await openTab(browser)).page;
    await wall.goto(`${site.url}/screen`);
    await wall.getByText('No scores yet.').waitFor();

    await page.goto(site.url);
    await page.locator('[type=email]').fill('adder@example.com');
    await page.getByRole('checkbox', { name: /terms/ }).check();
    await press('Sign up to play');
    const [, code] = await vi.waitUntil(() => /(\d{6}) is your code/.exec(site.output()), 60_000);
    await page.locator('[autocomplete=one-time-code]').fill(code);
    await press('Play');
    await page.locator('[data-phase=playing]').waitFor();
    await page.keyboard.press('ArrowLeft');
    await page
      .getByText(/^5[0-8]\b/)
      .first()
      .waitFor();

    // Leaving the page enters the game with what it has reached.
    await page.goto(`${site.url}/dashboard`);
    await wall.getByRole('rowheader', { name: 'Anonymous' }).waitFor();
    const [, password = 'only-for-development'] = /dashboard is (\S+)/.exec(site.output()) ?? [];
    await page.getByLabel('Password').fill(password);
    await press('Log in');
    await page.getByRole('tab', { name: 'Players' }).click();
    await page.getByText('adder@example.com').waitFor();
    expect(requests.filter(({ origin }) => origin !== site.url)).toEqual([]);
  },
);
