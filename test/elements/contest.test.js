import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { folder, openPage, openSnake, script, serveContest } from './site.js';

const LEADERBOARD = '<arcade-leaderboard contest="/api" theme="neon"></arcade-leaderboard>';

test("a contest is entered, and its rows are shown and watched, from the games' scripts alone", async () => {
  const { url } = await serveContest();

  // The plane's script comes first, and so defines the leaderboard for a game that it does not have.
  const scripts = script('plane') + script('snake');
  const tags = `<arcade-snake contest="/api"></arcade-snake>${LEADERBOARD}`;
  const { page, game, faults } = await openPage(scripts + tags, { url });
  const leaderboard = page.locator('arcade-leaderboard');
  await leaderboard.getByText('No scores yet.').waitFor();
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  await game.locator('[data-phase=playing]').waitFor();
  await page.keyboard.press('ArrowRight');
  await game.getByLabel('Your name').fill('Ann');
  await page.keyboard.press('Enter');
  await leaderboard.getByRole('rowheader', { name: 'Ann' }).waitFor();
  expect(faults).toEqual([]);

  const alone = await openPage(scripts + LEADERBOARD, { url });
  await alone.page.getByRole('button', { name: 'Watch Ann' }).click();
  await alone.page.getByRole('dialog').getByText('Game over').waitFor();
  expect(alone.faults).toEqual([]);
  const code = alone.requests.filter(({ pathname }) => pathname.endsWith('.js'));
  expect(code).toHaveLength(2);
});

test('the tag sends an event for a reward and for an entry, once each', async () => {
  const { url } = await serveContest({ rewards: [{ score: 1, label: '10% off', codes: ['TEN'] }] });
  const { page, game, inPage, faults } = await openSnake('contest="/api"', '', { url });
  await inPage(() => {
    window.heard = { reward: [], entry: [] };
    for (const [type, details] of Object.entries(window.heard)) {
      window.game.addEventListener(type, ({ detail }) => details.push(detail));
    }
  });
  await game.getByRole('button', { name: 'Play', exact: true }).click();
  await game.locator('[data-phase=playing]').waitFor();
  await page.keyboard.press('ArrowRight');
  await game.getByText('Rank 1 of 1').waitFor();
  await game.getByText('TEN', { exact: true }).waitFor();
  expect(await inPage(() => window.heard)).toMatchObject({
    reward: [{ score: 1, label: '10% off', code: 'TEN' }],
    entry: [{ entry: expect.any(String), score: 1, rank: 1, late: false }],
  });
  expect(faults).toEqual([]);
});

test("the big screen's tag loads the QR code's script only when it is asked for one", async () => {
  const { url } = await serveContest();
  const tag = '<arcade-leaderboard contest="/api" live rows="20"></arcade-leaderboard>';
  const { page, faults, requests } = await openPage(script('snake') + tag, { url });
  const scripts = () => requests.flatMap(({ pathname }) => pathname.match(/\w+\.js$/) ?? []);
  await page.getByText('No scores yet.').waitFor();
  expect(scripts()).toEqual(['snake.js']);
  await page.locator('arcade-leaderboard').evaluate((board) => board.setAttribute('qr', '/play'));
  await page.getByRole('img', { name: `${url}/play` }).waitFor();
  expect([scripts(), faults]).toEqual([['snake.js', 'qr.js'], []]);

  const code = readFileSync(join(folder, 'standalone/snake.js'), 'utf8');
  expect(code.match(/Data too long|ga-dash-/g)).toBeNull();
});
