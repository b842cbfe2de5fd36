// A whole campaign as its people meet it: tags in a browser, a Node server, and real mail.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { snake } from 'grid-arcade/engine';
import { createContest, toNodeListener } from 'grid-arcade/server';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { buildTagScript } from '../../scripts/build/elements.js';
import { launchChromium } from '../package/drivers.js';
import { serveFiles } from '../package/files.js';
import { openTab, styleOf } from '../package/tab.js';
import { onBothDatabases } from './harness.js';
import { codeIn, startMail } from './mail.js';

vi.setConfig({ testTimeout: 180_000, hookTimeout: 180_000 });

const password = 'a long enough password';
const axe = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** Right eats the food, and then meets the edge. */
const level = 'oo@*..\n......\n......\n......';

const PAGES = {
  play: ['snake', '<arcade-snake contest="/api"></arcade-snake>'],
  dashboard: ['dashboard', '<arcade-dashboard contest="/api"></arcade-dashboard>'],
};

let folder, browser;
beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), 'grid-arcade-campaign-'));
  for (const script of ['snake', 'dashboard']) await buildTagScript(folder, script);
  for (const [name, [script, tag]] of Object.entries(PAGES)) {
    const head = `<!doctype html><html lang="en"><title>${name}</title>`;
    const body = `<script src="standalone/${script}.js"></script><main><h1>${name}</h1>${tag}</main>`;
    writeFileSync(join(folder, `${name}.html`), head + body);
  }
  browser = await launchChromium();
});
afterAll(async () => {
  await browser?.close();
  rmSync(folder, { recursive: true });
});

async function openCampaign(database) {
  const { sendMail, received } = await startMail();
  const contest = createContest({
    game: snake,
    options: { level },
    database,
    signUp: { terms: 'https://shop.example/terms', optIns: { news: 'Send me offers' }, sendMail },
    rewards: [{ score: 1, label: 'A mug', codes: ['MUG-1', 'MUG-2', 'MUG-3'] }],
    dashboard: { password },
  });
  const policy = { 'content-security-policy': "default-src 'self'" };
  const site = await serveFiles(folder, policy, toNodeListener(contest.handler));
  onTestFinished(() => contest.close());
  onTestFinished(site.stop);

  /** Opens a page in a browser of its own. */
  async function visit(name) {
    const { page, faults, requests } = await openTab(browser);
    await page.goto(`${site.url}/${name}.html`);
    const press = (button, within = page) =>
      within.getByRole('button', { name: button, exact: true }).click();
    // A refusal, such as the one that asks for the password, is logged as a failed request.
    const errors = () => faults.filter((fault) => !fault.startsWith('Failed to load resource'));
    return { page, press, errors, requests };
  }

  const mailTo = (address, pattern) =>
    vi.waitUntil(
      () => received.find(({ to, text }) => to[0] === address && pattern.test(text)),
      60_000,
    );

  return { contest, visit, mailTo };
}

async function violationsIn(page) {
  await page.evaluate(axe);
  const { violations } = await page.evaluate('axe.run()');
  return violations.map(({ id, nodes }) => [id, nodes[0].html]);
}

async function signUpAndPlay({ visit, mailTo }, name, wantsNews) {
  const { page, press, errors } = await visit('play');
  const address = `${name.toLowerCase()}@example.com`;
  await page.locator('[type=email]').fill(address);
  await page.getByRole('checkbox', { name: /terms/ }).check();
  await page.getByRole('checkbox', { name: 'Send me offers' }).setChecked(wantsNews);
  await press('Sign up to play');
  await page.locator('[autocomplete=one-time-code]').fill(codeIn(await mailTo(address, /\d{6}/)));
  await press('Play');
  await page.locator('[data-phase=playing]').waitFor();
  await page.keyboard.press('ArrowRight');
  await page.getByLabel('Your name').fill(name);
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: new RegExp(name) }).waitFor();
  await mailTo(address, /MUG-\d/);
  expect(errors()).toEqual([]);
}

onBothDatabases((newDatabase) => {
  test('visitors sign up by mail and play, and the organiser runs the campaign', async () => {
    const campaign = await openCampaign(await newDatabase());
    await signUpAndPlay(campaign, 'Adder', true);
    await signUpAndPlay(campaign, 'Boa', false);

    const { page, press, errors } = await campaign.visit('dashboard');
    const turnTo = (name) => page.getByRole('tab', { name }).click();
    async function answer(verb) {
      const question = page.getByRole('alertdialog');
      await press(verb, question);
      await question.waitFor({ state: 'detached' });
    }

    await page.getByLabel('Password').fill(password);
    await press('Log in');
    for (const name of ['Sign-ups 2', 'Entries 2', 'Rewards 2']) {
      await page.getByRole('button', { name }).waitFor();
    }
    expect(await styleOf(page.getByRole('tablist'), 'display')).toBe('flex');
    expect(await violationsIn(page)).toEqual([]);

    await page.reload();
    await turnTo('Leaderboard');
    await page.getByRole('button', { name: 'Watch Adder' }).click();
    await page.getByRole('dialog').getByText('Game over').waitFor();
    await press('Close');

    await turnTo('Players');
    const [download] = await Promise.all([page.waitForEvent('download'), press('Download CSV')]);
    const file = readFileSync(await download.path(), 'utf8');
    expect(download.suggestedFilename()).toBe('players.csv');
    expect(file).toMatch(/^\uFEFF.*email.*terms.*news/);
    expect(file).toMatch(/adder@example.com.*I accept the terms.*true.*Send me offers/);
    expect(file).toMatch(/boa@example.com.*I accept the terms.*false.*Send me offers/);

    await page.getByRole('searchbox').fill('BOA@');
    await page.getByText('adder@example.com').waitFor({ state: 'detached' });
    await press('Boa');
    await page.getByRole('row', { name: /Send me offers.*Declined/ }).waitFor();
    await page.getByRole('row', { name: /A mug.*MUG-2/ }).waitFor();
    expect(await violationsIn(page)).toEqual([]);
    await press('Rename');
    await page.getByLabel('New name').fill('Cobra');
    await answer('Rename');
    await press('Ban');
    await answer('Ban');
    await page.getByRole('dialog', { name: 'Cobra' }).getByText('Banned').waitFor();
    await press('Close');

    await turnTo('Draws');
    await page.getByLabel('Reserves').fill('1');
    await press('Draw winners');
    await answer('Draw');
    await page.getByText(/ 1 entrant$/).waitFor();
    await press('Adder', page.getByRole('list', { name: 'Winners' }));
    await press('Erase');
    await answer('Erase');
    await page.getByText('Erased player').waitFor();
    expect(await campaign.contest.players()).toMatchObject([{ name: 'Cobra', banned: true }]);

    const ended = page.waitForResponse((each) => each.request().postData()?.includes('log-out'));
    await press('Log out');
    expect((await ended).status()).toBe(200);
    await page.reload();
    await page.getByLabel('Password').waitFor();
    expect(errors()).toEqual([]);
  });
});
