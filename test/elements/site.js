import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, inject } from 'vitest';
import { launchChromium } from '../package/drivers.js';
import { openTab } from '../package/tab.js';

export const folder = inject('site');

/** A board on which Right eats the food and then meets the edge. */
export const LEVEL = 'oo@*..\n......\n......\n......';

export const script = (name) => `<script src="standalone/${name}.js"></script>`;

let browser;
beforeAll(async () => void (browser = await launchChromium()));
afterAll(() => browser?.close());

/**
 * Opens a page with some HTML: from a file, or from `url` if a test serves the folder. `prepare`
 * runs in it first. The page's first game is `game` there, and its locator is `game` here.
 */
export async function openPage(html, { url = pathToFileURL(folder).href, prepare } = {}) {
  const file = `${randomUUID()}.html`;
  const head = '<!doctype html><html lang="en"><link rel="icon" href="data:,"><body>';
  writeFileSync(join(folder, file), head + html);
  const tab = await openTab(browser, { viewport: { width: 800, height: 900 } });
  if (prepare) await tab.page.addInitScript(prepare);
  await tab.page.goto(`${url}/${file}`);
  const game = tab.page.locator('arcade-snake, arcade-plane, arcade-doodle').first();
  if (await game.count()) await game.evaluate((element) => void (window.game = element));
  return { ...tab, game, inPage: tab.page.evaluate.bind(tab.page) };
}

/** Opens a page with the snake's script and one snake. */
export const openSnake = (attributes = '', children = '', options) =>
  openPage(`${script('snake')}<arcade-snake ${attributes}>${children}</arcade-snake>`, options);
