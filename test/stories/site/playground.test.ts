import { expect, test } from 'vitest';
import { frameOf, PATIENT, useSite } from './site.js';

const site = useSite();

test("the playground's design outlasts a reload, Back, the sidebar and the toolbar, and has a link", async () => {
  const { page, frame } = site;
  const code = (within = frame) => within.locator('.code pre').textContent();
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
  await frame.locator('.ga[data-scheme="dark"]').waitFor();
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

test("a colleague's link that I change is kept beside my own design", async () => {
  const playground = `${site.url}iframe.html?id=get-started-playground--playground`;
  const colleague = await site.openPage();
  await colleague.goto(playground);
  await colleague.getByRole('combobox', { name: 'Theme' }).selectOption('paperTheme');
  await colleague.waitForURL(/#design=/);

  const { page } = site;
  const shows = (code) => page.locator('.code pre', { hasText: code }).waitFor();
  async function open(url) {
    await page.goto('about:blank');
    await page.goto(url);
  }
  await open(playground);
  await page.getByRole('combobox', { name: 'edges' }).selectOption('wrap');
  await shows('<SnakeGame edges="wrap" />');
  await open(colleague.url());
  await page.getByLabel('Sound').check();
  await shows(/(?=.*theme={paperTheme})(?=.*sound)/);

  await open(playground);
  await shows('<SnakeGame edges="wrap" />');
  await page.getByRole('combobox', { name: 'Draft' }).selectOption('from link 1');
  await shows(/(?=.*theme={paperTheme})(?=.*sound)/);
});

test("each of the playground's lists is wide enough for its choices", async () => {
  await site.page.goto(`${site.url}iframe.html?id=get-started-playground--playground`);
  await site.page.locator('.ga-board').waitFor();
  function cutChoices(lists) {
    const isCut = (list) => {
      const given = list.offsetWidth;
      list.style.width = 'max-content';
      const needed = list.offsetWidth;
      list.style.width = '';
      return needed > given;
    };
    return lists.filter(isCut).map((list) => list.textContent);
  }
  for (const width of [320, 390, 844, 1100]) {
    await site.page.setViewportSize({ width, height: 800 });
    expect(await site.page.locator('select').evaluateAll(cutChoices), `${width}`).toEqual([]);
  }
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
    const body = await frame.locator('.code pre').textContent();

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
