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
