import { expect, test } from 'vitest';
import { frameOf, PATIENT, turnTo, useSite } from './site.js';

const site = useSite();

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

const SIZES = [
  [390, 844],
  [844, 390],
  [667, 375],
  [1024, 700],
];

// Each story is opened at one of the sizes, by turns.
test.each(SIZES)('at %i × %i, a story has its whole game in view', async (width, height) => {
  const turn = SIZES.findIndex((size) => size[0] === width);
  const stories = site.stories.slice(1).filter((_, index) => index % SIZES.length === turn);
  const page = await site.openPage({ viewport: { width, height }, hasTouch: width < 1024 });
  // The tests of the stories run axe, which would only slow this down.
  await page.goto(`${site.url}?globals=a11y.manual:!true`);
  await expect.poll(() => sightOf(page), PATIENT).toEqual(WHOLE);
  for (const { id, tags } of stories) {
    if (tags.includes('shows-error') || tags.includes('no-game')) continue;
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

const UPRIGHT = { width: 390, height: 844 };

test('a phone that was turned and turned back has its menu, also in a new tab', async () => {
  const page = await site.openPage({ viewport: UPRIGHT, hasTouch: true });
  const menu = page.getByRole('button', { name: 'Open navigation menu' });
  const story = `${site.url}?path=/story/snake-presets--modern`;
  async function turnSideways() {
    await page.setViewportSize({ width: 844, height: 390 });
    await page.getByRole('button', { name: /show sidebar/i }).waitFor();
  }
  await page.goto(story);
  await menu.waitFor();
  await turnSideways();
  await page.setViewportSize(UPRIGHT);
  await menu.waitFor();

  await turnSideways();
  await page.goto('about:blank');
  await page.setViewportSize(UPRIGHT);
  await page.goto(story);
  await menu.tap();
  await page.locator('a#snake-presets--zen').tap();
  await frameOf(page).getByText('Nothing kills').waitFor();
});

test("on a phone, a panel that is opened again still has the story's code", async () => {
  const page = await site.openPage({ viewport: UPRIGHT, hasTouch: true });
  await page.goto(`${site.url}?path=/story/snake-presets--modern&args=columns:12`);
  await frameOf(page).locator('.ga-board').waitFor();
  for (let round = 0; round < 2; round++) {
    await page.getByRole('button', { name: 'Open addon panel' }).tap();
    await page.getByRole('tab', { name: 'Code' }).tap();
    await page.getByText('<SnakeGame columns={12} />').waitFor();
    await page.getByRole('button', { name: 'Close addon panel' }).tap();
    await page.getByRole('tab', { name: 'Code' }).waitFor({ state: 'hidden' });
  }
});

test("on a phone, the hero's card leaves most of its demo in sight", async () => {
  const page = await site.openPage({ viewport: UPRIGHT, hasTouch: true });
  await page.goto(`${site.url}iframe.html?id=recipes-live--hero-banner`);
  async function areaOf(selector) {
    const { width, height } = await page.locator(selector).boundingBox();
    return width * height;
  }
  const share = async () => (await areaOf('.ga-card')) / (await areaOf('.ga-board'));
  await expect.poll(share, PATIENT).toBeLessThan(0.3);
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
