import { readdirSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, expect, test, vi } from 'vitest';
import { frameOf, openSite } from './site.js';
import { typeErrors } from './typeErrors.js';

const PATIENT = { timeout: 60_000 };
vi.setConfig({ testTimeout: 240_000, hookTimeout: 300_000 });

let site: Awaited<ReturnType<typeof openSite>>;
beforeAll(async () => void (site = await openSite()));
afterAll(() => site?.close());
afterEach(async () => {
  await site.closeOtherPages();
  expect(site.faults.splice(0)).toEqual([]);
});

const stories = () =>
  site.entries.filter(({ type, tags }) => type === 'story' && tags.includes('dev'));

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
  await expect.poll(() => site.frame.locator('.gallery .ga-board').count(), PATIENT).toBe(13);
  const picture = () => site.frame.locator('.ga-sprites').first().innerHTML();
  await expect.poll(picture, PATIENT).not.toBe(await picture());
  const paths = site.entries.map(({ id, type }) => `./?path=/${type}/${id}`);
  expect((await hrefs(site.frame)).filter((href) => !paths.includes(href))).toEqual([]);
  await site.frame.getByRole('link', { name: 'Plane' }).click();
  await site.frame.locator('.one-game [data-game="plane"] .ga-board').waitFor();
});

test("a gallery's card opens the game that it shows", async () => {
  const looksOf = (game) =>
    game.evaluate((root) => {
      const { width, height } = root.querySelector('.ga-board').getBoundingClientRect();
      const color = (name) => getComputedStyle(root).getPropertyValue(name);
      return [
        root.dataset.game,
        (width / height).toFixed(1),
        color('--_board'),
        color('--_player'),
      ];
    });
  await site.page.goto(site.url);
  await site.frame.locator('.shelf .ga[data-scheme] .ga-board').nth(12).waitFor();
  const cards = [];
  for (const card of await site.frame.locator('.shelf > li').all()) {
    const [href] = await hrefs(card);
    cards.push([href.split('/').at(-1), await looksOf(card.locator('.ga'))]);
  }
  for (const [id, looks] of cards) {
    await turnTo(site.page, id);
    await expect
      .poll(() => looksOf(site.frame.locator('.ga')), { ...PATIENT, message: id })
      .toEqual(looks);
  }
});

/** Goes to a story as the sidebar does, which is quicker than loading the site again. */
async function turnTo(page, storyId: string) {
  await page.evaluate((id) => {
    const channel = window.__STORYBOOK_ADDONS_CHANNEL__;
    return new Promise((resolve) => {
      channel.on('storyRendered', (rendered) => rendered === id && resolve());
      channel.emit('navigateUrl', `?path=/story/${id}`);
    });
  }, storyId);
}

/** How much of a story's first game, with its bar and its pad, is in sight, and its board's longer side. */
function sightOf(page) {
  const stage = frameOf(page).locator('.ga-stage').first();
  return stage.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const { width, height } = element.querySelector('.ga-board').getBoundingClientRect();
    const frame = frameElement.getBoundingClientRect();
    const shows = (x, y) =>
      parent.document.elementFromPoint(frame.left + x, frame.top + y) === frameElement;
    const corners = [left + 1, right - 1].flatMap((x) =>
      [top + 1, bottom - 1].map((y) => shows(x, y)),
    );
    return { corners: corners.filter(Boolean).length, isPlayable: Math.max(width, height) >= 180 };
  });
}

const WHOLE = { corners: 4, isPlayable: true };

test.each([
  [390, 844],
  [844, 390],
  [667, 375],
  [1024, 700],
])('at %i × %i, every story has its whole game in view', async (width, height) => {
  const page = await site.openPage({ viewport: { width, height }, hasTouch: width < 1024 });
  await page.goto(site.url);
  await expect.poll(() => sightOf(page), PATIENT).toEqual(WHOLE);
  for (const { id, tags } of stories().slice(1)) {
    if (tags.includes('shows-error')) continue;
    await turnTo(page, id);
    await expect.poll(() => sightOf(page), { timeout: 15_000, message: id }).toEqual(WHOLE);
  }
});

test('the game stays in view when the phone is turned, and the sidebar is a tap away', async () => {
  const page = await site.openPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(`${site.url}?path=/story/snake-presets--modern`);
  await expect.poll(() => sightOf(page), PATIENT).toEqual(WHOLE);
  await page.setViewportSize({ width: 844, height: 390 });
  const width = () =>
    frameOf(page)
      .locator('html')
      .evaluate(() => innerWidth);
  await expect.poll(width, PATIENT).toBe(844);
  await expect.poll(() => sightOf(page), PATIENT).toEqual(WHOLE);
  await page.getByRole('button', { name: /show sidebar/i }).tap();
  await page.locator('a#snake-presets--zen').tap();
  await frameOf(page).getByText('Nothing kills').waitFor();
  await expect.poll(width, PATIENT).toBe(844);
});

test("the controls show a preset's values, follow another preset, and keep mine", async () => {
  const { page, frame } = site;
  const slider = (name) => page.locator(`input[id$="-${name}"]`);
  const values = () =>
    Promise.all(['columns', 'bonusEvery'].map((name) => slider(name).inputValue()));
  await page.goto(`${site.url}?path=/story/snake-presets--arcade`);
  await expect.poll(values, PATIENT).toEqual(['20', '5']);
  await page.locator('select[id$="-preset"]').selectOption('console');
  await expect.poll(values, PATIENT).toEqual(['60', '0']);
  expect(
    await page
      .locator('tr', { has: slider('columns') })
      .locator('td')
      .nth(2)
      .innerText(),
  ).toBe('60');
  await slider('columns').fill('20');
  await page.waitForURL(/args=(preset:console;columns:20|columns:20;preset:console)$/);
  await page.reload();
  await frame.locator('.ga-board').waitFor();
  await expect.poll(values, PATIENT).toEqual(['20', '0']);
});

test("the playground's design outlasts a reload, Back, the sidebar and the toolbar, and has a link", async () => {
  const page = await site.openPage();
  const frame = frameOf(page);
  const code = (within = frame) => within.locator('pre').textContent();
  await page.goto(`${site.url}?path=/story/get-started-playground--playground`);
  await frame.getByRole('combobox', { name: 'Level' }).selectOption('paint your own');
  await frame.locator('#cell-0-0').click();
  const mine = await code();
  expect(mine).toContain('#....');

  await page.getByRole('button', { name: /light or a dark page/ }).click();
  await page.getByRole('option', { name: 'Dark' }).click();
  await page.waitForURL(/^(?=.*scheme:dark)(?=.*#design=)/);
  const link = page.url();
  await page.reload();
  expect(await code()).toBe(mine);
  for (const comeBack of [
    () => page.goBack(),
    () => page.getByRole('link', { name: 'Playground' }).click(),
  ]) {
    await page.getByRole('link', { name: 'Gallery' }).click();
    await frame.locator('.gallery').waitFor();
    await comeBack();
    expect(await code()).toBe(mine);
  }

  const friend = await site.openPage();
  await friend.goto(link);
  expect(await code(frameOf(friend))).toBe(mine);
});

test.each(['default', 'paperTheme'])(
  "the playground's HTML plays its design, on the theme %s",
  async (theme) => {
    const page = await site.openPage();
    const frame = frameOf(page);
    await page.goto(`${site.url}?path=/story/get-started-playground--playground`);
    await frame.getByRole('combobox', { name: 'Theme' }).selectOption(theme);
    await frame.getByRole('combobox', { name: 'Language' }).selectOption('zhHans');
    await frame.getByRole('combobox', { name: 'edges' }).selectOption('wrap');
    await frame.getByRole('combobox', { name: 'Level' }).selectOption('paint your own');
    await frame.locator('#cell-0-0').click();
    await frame.getByLabel('Title').fill(`Tom & Jo's <b>`);
    await frame.getByLabel('Brand colour').fill('#aa0033');
    await frame.getByLabel('Logo').setInputFiles('src/stories/brand/logo.svg');
    const card = (within) =>
      within.locator('.ga-card:has(.ga-logo)').evaluate((element) => ({
        text: element.innerText.split('\n').slice(0, 3),
        logo: element.querySelector('img').src,
        paper: getComputedStyle(element).backgroundColor,
        button: getComputedStyle(element.querySelector('button')).backgroundColor,
      }));
    const shown = await card(frame);
    expect(shown.text[0]).toBe(`Tom & Jo's <b>`);
    await frame.getByRole('radio', { name: 'Any site' }).click();
    const body = await frame.locator('pre').textContent();

    await page.route('**/mine.html', (route) =>
      route.fulfill({ contentType: 'text/html; charset=utf-8', body }),
    );
    await page.goto(`${site.url}mine.html`);
    await expect.poll(() => card(page), PATIENT).toEqual(shown);
    const options = await page
      .locator('arcade-snake')
      .evaluate((game) => game.getState().frame.options);
    expect(options).toMatchObject({ edges: 'wrap', level: expect.stringMatching(/^#\.{17}\n/) });
  },
);

test('the story of slots and events shows both', async () => {
  await site.page.goto(`${site.url}iframe.html?id=any-site-script-tag--slots-and-events`);
  await site.page.locator('.ga-board').waitFor();
  await site.page.locator('arcade-snake').evaluate((game) => {
    Object.assign(game, { pilots: 'hard', speed: 10 }).start();
  });
  await site.page.getByText(/You won in \d+ moves/).waitFor();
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

/** The text of what is matched and reaches beyond the sides of an element around it. */
const overflowing = (locator, around: string) =>
  locator.evaluateAll((all, selector) => {
    const sticksOut = (element) => {
      const [own, room] = [element, element.closest(selector)].map((each) =>
        each.getBoundingClientRect(),
      );
      return (
        own.width > 0 &&
        (own.left < room.left - 1 || own.right > room.right + 1 || own.bottom > room.bottom + 1)
      );
    };
    return all.filter(sticksOut).map((element) => element.textContent);
  }, around);

test.each(['get-started-props', 'plane-presets'])(
  'on a phone, all of the tables of %s can be read',
  async (id) => {
    const page = await site.openPage({ viewport: { width: 390, height: 844 } });
    await page.goto(`${site.url}?path=/docs/${id}--overview`);
    const cells = frameOf(page).locator('.sbdocs-content td');
    await cells.first().waitFor();
    expect(await overflowing(cells, '.sbdocs-content')).toEqual([]);
  },
);

test("at 320 pixels, a plane replay's controls are inside its card", async () => {
  const page = await site.openPage({ viewport: { width: 320, height: 568 }, hasTouch: true });
  await page.goto(`${site.url}?path=/story/replays-watching--plane`);
  await frameOf(page).locator('.ga-transport select').waitFor();
  expect(await overflowing(frameOf(page).locator('.ga-transport > *'), '.ga-footer')).toEqual([]);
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
  const modules = {};
  for (const { id } of stories().filter(({ tags }) => !tags.includes('html'))) {
    modules[id] = await site.page.evaluate(async (storyId) => {
      const story = await window.__STORYBOOK_PREVIEW__.loadStory({ storyId });
      const { transform, originalSource } = story.parameters.docs.source;
      return transform(originalSource, { ...story, args: story.initialArgs });
    }, id);
    expect(modules[id], id).toMatch(
      /import 'grid-arcade\/styles\.css';[^]*export (default )?function/,
    );
  }
  expect(modules['controls-against-the-pilot--duel']).toContain(
    "snakePilot({ strength: 'medium' })",
  );
  for (const game of ['snake', 'plane', 'doodle']) {
    const [props] = /<\w+Game[^]*\/>/.exec(modules[`themes-a-brand-${game}--${game}`]);
    expect(props).toMatch(/background: '\/night\.svg'[^]*font:[^]*tiles:[^]*sounds:/);
    expect(props.split('\n').length).toBeLessThanOrEqual(30);
  }
  expect(typeErrors(modules)).toEqual([]);
});
