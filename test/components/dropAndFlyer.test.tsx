import { consoleTheme, de, DropGame, FlyerGame } from 'grid-arcade';
import { drop, dropPilot, flyerPilot } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { userEvent } from 'vitest/browser';
import * as translations from '../../src/looks/translations/index.js';
import { openContest } from './setup/contest.js';
import { emulateTouch, pointOf, putDown } from './setup/devTools.js';
import { mount, play, until } from './setup/mount.js';
import { box, expectInside, resizeWindow, spriteBoxes } from './setup/screenSize.js';
import { freezeTime, wait } from './setup/time.js';

beforeEach(() => freezeTime());

const tiles = (game, tile) => [...game.root.querySelectorAll(`[data-tile="${tile}"]`)];

test('the basket moves by key, and under a finger on the grass below it', async () => {
  await emulateTouch();
  const game = await play(DropGame);
  const x = () => game.frame().state.basket.x;
  await userEvent.keyboard('{ArrowLeft>}');
  game.step(10);
  await userEvent.keyboard('{/ArrowLeft}');
  expect(x()).toBeLessThan(400);
  const finger = await putDown(pointOf(game.find('.ga-board'), 0.8, 0.95));
  game.step(12);
  await finger.lift();
  expect(Math.round(x() / 10)).toBe(80);
});

describe.each([
  ['Drop', DropGame, dropPilot, 'Fangkorb', 'basket', 'face'],
  ['Flyer', FlyerGame, flyerPilot, 'Flattervogel', 'bird', 'bird'],
])('%s', (_, Component, pilot, title, player, part) => {
  async function after(ticks, props) {
    const game = await play(Component, { seed: 1, renderer: 'dom', pilots: [pilot()], ...props });
    game.step(ticks);
    await wait(20);
    return game;
  }

  test("shows a brand's items in place of its own", async () => {
    const game = await after(400, { theme: { tiles: { item: ['🥛', '🧀'] } } });
    const shown = tiles(game, 'item').map((item) => item.textContent);
    expect(shown.join('')).toMatch(/^[🥛🧀]{2,}$/u);
  });

  test("adds none of its own parts to a site's player", async () => {
    const partsOf = (game) => new Set([...tiles(game, player), ...tiles(game, part)]).size;
    expect(partsOf(await after(1))).toBe(2);
    expect(partsOf(await after(1, { theme: { tiles: { [player]: '🛒' } } }))).toBe(1);
  });

  test('speaks the language of the labels', async () => {
    expect((await mount(Component, { labels: de })).text()).toContain(title);
  });
});

test('the posts of Flyer are solid under a theme of text', async () => {
  const props = { theme: consoleTheme, renderer: 'dom', pilots: [flyerPilot()] };
  const game = await play(FlyerGame, props);
  game.step(200);
  await wait(20);
  const post = await until(() => tiles(game, 'post')[0]);
  const fills = [post, ...post.children].map((each) => getComputedStyle(each).backgroundColor);
  expect(fills).toContain('rgb(100, 128, 156)');
});

test.each([['en', undefined], ...Object.entries(translations)])(
  'in %s, Drop says on a small phone that a reward stays if the score falls',
  async (_, labels) => {
    vi.useRealTimers();
    await emulateTouch();
    await resizeWindow(320, 568);
    const rewards = [{ score: 500, label: '10% off', codes: ['TEN'] }];
    const { address } = openContest({ game: drop, attempts: 3, rewards });
    const game = await mount(DropGame, { contest: address, labels, style: { width: 288 } });
    const rule = await until(() => game.find('.ga-prize + .ga-facts'));
    const isEnglish = rule.textContent === 'A reward stays yours if your score falls.';
    expect([rule.textContent.length > 0, isEnglish]).toEqual([true, !labels]);
    expectInside(rule, game.find('.ga-notes'));
    const [basket] = spriteBoxes(game);
    expect(box(game.find('.ga-card')).bottom).toBeLessThan(basket.top);
  },
);

test('the best of Drop is the score that a round ended with, and not its highest on the way', async () => {
  const game = await play(DropGame, { seed: 3, timeLimit: 10, bombs: 100, renderer: 'dom' });
  const scores = [];
  while (game.phase() === 'playing') {
    const { sprites, tick } = game.frame();
    const wanted = sprites.filter(({ tile }) => tile === (tick < 300 ? 'item' : 'bomb'));
    const [lowest] = wanted.sort((a, b) => b.y - a.y);
    if (lowest) game.ref.current.aim({ x: lowest.x + lowest.width / 2, y: 0 });
    game.step();
    scores.push(game.frame().status.scores[0]);
  }
  expect(Math.max(...scores)).toBeGreaterThan(scores.at(-1));
  await wait(2000);
  expect(Number(game.text().match(/Best (\d+)/)?.[1] ?? 0)).toBe(scores.at(-1));
});

test('fit keeps within the rows that Flyer needs, in a low room', async () => {
  const game = await mount(FlyerGame, { fit: true, style: { width: 840, height: 380 } });
  await wait(100);
  const { columns, rows } = game.frame().options;
  expect([columns > 15, rows]).toEqual([true, 10]);
});
