import { expect, test } from 'vitest';
import { PATIENT, useSite } from './site.js';
import { typeErrors } from './typeErrors.js';

const site = useSite();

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

test('the story of slots and events shows both', async () => {
  await site.page.goto(`${site.url}iframe.html?id=any-site-script-tag--slots-and-events`);
  await site.page.locator('.ga-board').waitFor();
  await site.page.locator('arcade-snake').evaluate((game) => {
    Object.assign(game, { pilots: 'hard', speed: 10 }).start();
  });
  await site.page.getByText(/You won in \d+ moves/).waitFor();
});

test('"Show code" gives every story a whole module that compiles', async () => {
  await site.page.goto(`${site.url}iframe.html?id=snake-presets--modern`);
  await site.page.locator('.ga-board').waitFor();
  const modules = {};
  for (const { id } of site.stories.filter(({ tags }) => !tags.includes('html'))) {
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
