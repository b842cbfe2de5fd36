import { readdirSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { openSite } from './site.js';
import { typeErrors } from './typeErrors.js';

const PATIENT = { timeout: 60_000 };
vi.setConfig({ testTimeout: 240_000, hookTimeout: 300_000 });

let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => void (site = await openSite()));
afterAll(() => site?.close());
afterEach(() => expect(site.faults.splice(0)).toEqual([]));

/** Opens a docs page without the sidebar around it. */
async function visit(id: string) {
  await site.page.goto(`${site.url}iframe.html?viewMode=docs&id=${id}`);
  await site.page.locator('.sbdocs-content h1').first().waitFor();
}

const hrefs = (within) =>
  within
    .locator('a[href*="?path="], .sbdocs-content :is(p, li, td) a[href^="#"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href')));

test('it opens on a gallery of games that move, whose links lead to pages', async () => {
  await site.page.goto(site.url);
  await expect.poll(() => site.frame.locator('.gallery .ga-board').count(), PATIENT).toBe(6);
  const picture = () => site.frame.locator('.ga-sprites').first().innerHTML();
  await expect.poll(picture, PATIENT).not.toBe(await picture());
  const paths = site.entries.map(({ id, type }) => `./?path=/${type}/${id}`);
  expect((await hrefs(site.frame)).filter((href) => !paths.includes(href))).toEqual([]);
  await site.frame.getByRole('link', { name: 'Plane' }).click();
  await site.frame.locator('.one-game [data-game="plane"] .ga-board').waitFor();
});

test('the toolbar turns the games dark', async () => {
  await site.page.goto(`${site.url}?path=/story/snake-presets--modern`);
  await site.frame.locator('.ga[data-scheme="light"]').waitFor();
  await site.page.getByRole('button', { name: /light or a dark page/ }).click();
  await site.page.getByRole('option', { name: 'Dark' }).click();
  await site.frame.locator('.ga[data-scheme="dark"]').waitFor();
});

test('a control changes the game and its code', async () => {
  await site.page.goto(`${site.url}?path=/story/themes-built-in--neon`);
  await site.page.locator('select[id$="-theme"]').selectOption('lcdTheme');
  await site.frame.locator('.ga[data-scheme="light"]').waitFor();
  await site.page.getByRole('tab', { name: 'Code' }).click();
  await site.page.getByText('theme={lcdTheme}').waitFor();
});

test('every Markdown page is shown, and its links reach a page and a heading', async () => {
  const pages = site.entries.filter(({ type, tags }) => type === 'docs' && tags.includes('manual'));
  const files = readdirSync('docs').flatMap((file) =>
    file.endsWith('.md') ? `./docs/${file}` : [],
  );
  expect(pages.map(({ importPath }) => importPath)).toEqual(expect.arrayContaining(files));

  const [places, links] = [[], []];
  for (const page of pages) {
    await visit(page.id);
    const path = `./?path=/docs/${page.id}`;
    const headings = site.page.locator('.sbdocs-content :is(h1, h2, h3, h4)');
    const ids = await headings.evaluateAll((all) => all.map(({ id }) => id));
    expect(ids).not.toEqual([]);
    places.push(path, ...ids.map((id) => `${path}#${id}`));
    links.push(
      ...(await hrefs(site.page)).map((href) => (href.startsWith('#') ? path + href : href)),
    );
    expect(await site.page.locator('a[href*=".md"]:not([href^="http"])').count()).toBe(0);
  }
  expect(links.filter((link) => !places.includes(link))).toEqual([]);

  await site.page.goto(`${site.url}?path=/docs/get-started-install--overview`);
  await site.frame.locator('a[href$="snake-guide--overview"]').first().click();
  await site.frame.locator('h1#snake').waitFor();
  expect(site.page.url()).toContain(`${site.url}?path=/docs/snake-guide--overview`);
});

test('every overview shows its games', async () => {
  const pages = site.entries.filter(
    ({ type, tags }) => type === 'docs' && !tags.includes('manual'),
  );
  for (const page of pages) {
    await visit(page.id);
    await site.page
      .locator(`[id^="story--${page.id.split('--')[0]}"] .ga-board`)
      .first()
      .waitFor();
  }
  await site.page.getByText('Show code').first().click();
  await site.page.getByText("import 'grid-arcade/styles.css';").first().waitFor();
});

test('"Show code" gives every story a whole module that compiles', async () => {
  await site.page.goto(`${site.url}iframe.html?id=snake-presets--modern`);
  await site.page.locator('.ga-board').waitFor();
  const stories = site.entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev'));
  const modules = {};
  for (const { id } of stories) {
    modules[id] = await site.page.evaluate(async (storyId) => {
      const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
      const { transform, originalSource } = story.parameters.docs.source;
      return transform(originalSource, { ...story, args: story.initialArgs });
    }, id);
    expect(modules[id], id).toMatch(
      /import 'grid-arcade\/styles\.css';[^]*export (default )?function/,
    );
  }
  expect(modules['controls-against-the-pilot--easy']).toContain("snakePilot({ strength: 'easy' })");
  expect(typeErrors(modules)).toEqual([]);
});
