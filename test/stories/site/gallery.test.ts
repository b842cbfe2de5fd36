import { expect, test } from 'vitest';
import { hrefs, PATIENT, turnTo, useSite } from './site.js';

const site = useSite();

test('it opens on a gallery of games that move, whose links lead to pages', async () => {
  await site.page.goto(site.url);
  await expect.poll(() => site.frame.locator('.gallery .ga-board').count(), PATIENT).toBe(15);
  const picture = async () =>
    (await site.frame.locator('.ga-board').first().screenshot()).toString('base64');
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
  await site.frame.locator('.shelf .ga[data-scheme] .ga-board').nth(14).waitFor();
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
