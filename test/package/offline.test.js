import { afterAll, beforeAll, expect, test } from 'vitest';
import { built } from './apps.js';
import { launchChromium } from './drivers.js';
import { isPainted, look, play, seed, until } from './play.js';
import { serveVite } from './serve.js';
import { openTab } from './tab.js';

let site, browser;
beforeAll(async () => {
  site = await serveVite(await built('react19'), 'preview');
  browser = await launchChromium();
});
afterAll(() => Promise.all([browser?.close(), site?.stop()]));

/** Opens a game in a tab that gets the page and the files that its HTML names, and nothing after them. */
async function openAndCut(props) {
  const html = await (await fetch(site.url)).text();
  const tab = await openTab(browser);
  const isLater = ({ pathname }) => pathname !== '/' && !html.includes(pathname);
  await tab.page.route(isLater, (route) => route.abort('internetdisconnected'));
  await tab.page.goto(`${site.url}?props=${encodeURIComponent(JSON.stringify(props))}`);
  await tab.page.context().setOffline(true);
  await until(() => tab.page.evaluate(isPainted, props.game));
  await tab.page.evaluate(() => window.game.focus());
  return { ...tab, later: () => tab.requests.filter(isLater) };
}

test.each([
  ['snake', {}],
  ['plane', { goal: 1 }],
])('with the network cut, the %s is played to its end and begun again', async (game, props) => {
  const { page, faults, later } = await openAndCut({ game, seed, ...props });
  await play(page, game);
  expect((await look(page)).phase).toBe('over');
  await page.getByRole('button', { name: 'Play again' }).click();
  await page.locator('[data-phase=playing]').waitFor();
  expect([faults, later()]).toEqual([[], []]);
});

test('with the network cut, a best score is kept, though the code for saving never comes', async () => {
  const { page } = await openAndCut({ game: 'snake', seed, storageKey: 'home' });
  await play(page, 'snake');
  const [score] = await page.evaluate(() => window.game.getState().frame.status.scores);
  await page.unrouteAll();
  await page.context().setOffline(false);
  await page.reload();
  await until(() =>
    page.evaluate(() => Object.keys(localStorage).every((key) => key.endsWith(':best'))),
  );
  expect(score).toBeGreaterThan(0);
  expect(await page.locator('.ga-score').textContent()).toContain(`Best ${score}`);
});

test('with the network cut, a doodle is drawn and saved', async () => {
  const { page, faults, later } = await openAndCut({ game: 'doodle' });
  await play(page, 'doodle');
  const download = page.waitForEvent('download');
  await page.getByRole('button', { name: /^Save/ }).click();
  expect((await download).suggestedFilename()).toMatch(/\.png$/);
  expect([faults, later()]).toEqual([[], []]);
});
