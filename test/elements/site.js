import { randomUUID } from 'node:crypto';
import { cpSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { snake } from 'grid-arcade/engine';
import { createContest, toNodeListener } from 'grid-arcade/server';
import { afterAll, afterEach, beforeAll, inject, onTestFinished } from 'vitest';
import { launchChromium } from '../package/drivers.js';
import { serveFiles } from '../package/files.js';
import { checkout } from '../package/run.js';
import { openTab } from '../package/tab.js';

export const folder = inject('site');

/** Right eats the food and meets the edge on the next tick, so the score is 1 with any seed. */
export const LEVEL = 'oo@..*\n......\n......\n......';

export const script = (name) => `<script src="standalone/${name}.js"></script>`;

/** The tag that loads a script or a stylesheet from a package. */
export function library(path) {
  const file = basename(path);
  cpSync(join(checkout, 'node_modules', path), join(folder, file));
  if (file.endsWith('.css')) return `<link rel="stylesheet" href="${file}">`;
  return `<script src="${file}"></script>`;
}

/** Serves the folder for one test, with a contest on `LEVEL` at /api. */
export async function serveContest(settings) {
  const database = join(folder, `${randomUUID()}.sqlite`);
  const contest = createContest({ game: snake, options: { level: LEVEL }, database, ...settings });
  const site = await serveFiles(folder, {}, toNodeListener(contest.handler));
  onTestFinished(site.stop);
  onTestFinished(() => contest.close());
  return site;
}

// A window costs many times what a tab does, so the tests share one. A blank tab keeps it open.
let browser, profile;
beforeAll(async () => {
  browser = await launchChromium();
  profile = await browser.newContext({ viewport: { width: 800, height: 900 } });
  await profile.newPage();
});
afterEach(() => profile.clearCookies());
afterAll(() => browser?.close());

/**
 * Opens a page with some HTML: from a file, or from `url` if a test serves the folder. `prepare`
 * runs in it first. The page's first game is `game` there, and its locator is `game` here.
 */
export async function openPage(
  html,
  { url = pathToFileURL(folder).href, head = '', prepare } = {},
) {
  const file = `${randomUUID()}.html`;
  const start = '<!doctype html><html lang="en"><link rel="icon" href="data:,">';
  writeFileSync(join(folder, file), `${start}${head}<body>${html}`);
  const tab = await openTab(profile);
  if (prepare) await tab.page.addInitScript(prepare);
  await tab.page.goto(`${url}/${file}`);
  const game = tab.page.locator('arcade-snake, arcade-plane, arcade-doodle').first();
  if (await game.count()) await game.evaluate((element) => void (window.game = element));
  return { ...tab, game, inPage: tab.page.evaluate.bind(tab.page) };
}

/** Opens a page with the snake's script and one snake. */
export const openSnake = (attributes = '', children = '', options) =>
  openPage(`${script('snake')}<arcade-snake ${attributes}>${children}</arcade-snake>`, options);
