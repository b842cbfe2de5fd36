import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { hrefs, PATIENT, useSite } from './site.js';

const site = useSite();

/** Opens a docs page without the sidebar around it. */
async function visit(id: string) {
  await site.page.goto(`${site.url}iframe.html?viewMode=docs&id=${id}`);
  await site.page.locator('.sbdocs-content h1').first().waitFor();
}

test('every Markdown page fits a phone, and its links reach a page and a heading', async () => {
  await site.page.setViewportSize({ width: 390, height: 844 });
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
    expect(await site.page.evaluate(() => document.documentElement.scrollWidth), page.id).toBe(390);
  }
  expect(links.filter((link) => !places.includes(link))).toEqual([]);

  await site.page.goto(`${site.url}?path=/docs/get-started-install--overview`);
  await site.frame.locator('a[href$="snake-guide--overview"]').first().click();
  await site.frame.locator('h1#snake').waitFor();
  expect(site.page.url()).toContain(`${site.url}?path=/docs/snake-guide--overview`);
});

test('a link to a file that is no page gives its path', async () => {
  await visit('any-site-frameworks-and-hosts--overview');
  await site.page.getByText('test/package/next/proxy.ts').waitFor();
  await visit('your-own-game-guide--overview');
  await site.page.getByText('src/stories/own-games/blocks.ts').first().waitFor();
});

test('a link to a section opens at that section', async () => {
  const topOf = (id) =>
    site.frame.locator(id).evaluate((heading) => Math.abs(heading.getBoundingClientRect().top));
  await site.page.goto(`${site.url}?path=/docs/recipes-guide--overview#a-hero-banner`);
  await site.frame.locator('.token.keyword').first().waitFor();
  await expect.poll(() => topOf('#a-hero-banner'), PATIENT).toBeLessThan(60);
  await site.frame.locator('a[href$="#verifying-a-score"]').first().click();
  await expect.poll(() => topOf('#verifying-a-score'), PATIENT).toBeLessThan(60);
});

test('every overview shows its games', async () => {
  const pages = site.entries.filter(
    ({ type, tags }) => type === 'docs' && !tags.includes('manual'),
  );
  for (const page of pages) {
    await visit(page.id);
    await site.page
      .locator(`[id^="story--${page.id.split('--')[0]}"] :is(.ga-board, .ga-dashboard)`)
      .first()
      .waitFor();
  }
  await site.page.getByText('Show code').first().click();
  await site.page.getByText("import 'grid-arcade/styles.css';").first().waitFor();
});
