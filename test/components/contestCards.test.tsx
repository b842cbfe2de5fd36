import { PlaneGame, SnakeGame } from 'grid-arcade';
import { plane, snake } from 'grid-arcade/engine';
import { beforeEach, describe, expect, test } from 'vitest';
import * as translations from '../../src/looks/translations/index.js';
import { openContest } from './setup/contest.js';
import { emulateTouch } from './setup/devTools.js';
import { mount, until } from './setup/mount.js';
import {
  box,
  cellBox,
  expectInside,
  overlap,
  PHONES,
  resizeWindow,
  spriteBoxes,
} from './setup/screenSize.js';

beforeEach(emulateTouch);

const coupon = (score) => ({ score, label: `${score}0% off`, codes: [`CODE-${score}`] });

/** A square board on which the snake eats twice and crashes, in some row. */
const levelWith = (row) =>
  Array.from({ length: 20 }, (_, y) => (y === row ? 'oo@**#' : '').padEnd(20, '.')).join('\n');

/** Whether a finger would hit a control at its top and at its foot. */
function isUncovered(control) {
  const { x, width, top, bottom } = box(control);
  const hits = [top + 2, bottom - 2].map((y) => document.elementFromPoint(x + width / 2, y));
  return hits.every((hit) => control.contains(hit));
}

describe.each(PHONES)('at %i×%i', (width, height) => {
  const style = { width: width - 32 };
  beforeEach(() => resizeWindow(width, height));

  test.each([
    ['snake', SnakeGame, snake, ['head', 'tail']],
    ['plane', PlaneGame, plane, ['plane']],
  ])('the ready card and the terms leave the %s in view', async (_, Game, rules, tiles) => {
    const closes = new Date(Date.now() + 3_600_000);
    const terms = { closes, attempts: 3, maxPauseMs: 120_000, rewards: [coupon(5)] };
    const link = openContest({ game: rules, ...terms });
    const game = await mount(Game, { contest: link.address, style });
    await until(() => game.text().includes('Games left: 3'));
    const players = spriteBoxes(game).filter(({ tile }) => tiles.includes(tile));
    expect(players).toHaveLength(tiles.length);
    for (const panel of game.root.querySelectorAll('.ga-card, .ga-terms')) {
      expectInside(panel, game.find('.ga-view'));
      for (const player of players) expect(overlap(player, box(panel))).toBe(false);
    }
    for (const fact of game.root.querySelectorAll('.ga-prize, .ga-fact')) {
      expectInside(fact, fact.closest('.ga-extras'));
    }
  });

  async function finishWith(rewards, props, row = 0) {
    const options = { level: levelWith(row), tickMs: 20 };
    const link = openContest({ game: snake, options, attempts: 3, rewards });
    const game = await mount(SnakeGame, {
      contest: link.address,
      challenge: true,
      style,
      ...props,
    });
    game.ref.current.start();
    // Each code comes with an answer of its own, and the challenge button with a download.
    await until(() => game.root.querySelectorAll('.ga-code').length === rewards.length);
    await until(() => game.find('.ga-link') && game.find('input') && !game.find('[data-guarded]'));
    for (const animation of game.find('.ga-screen').getAnimations({ subtree: true })) {
      animation.finish();
    }
    return game;
  }

  const controlsOf = (game) => [...game.find('.ga-card').querySelectorAll('button, input')];

  test('the end card shows a reward, the name, the challenge and Play again at once', async () => {
    const game = await finishWith([coupon(1)]);
    expect(controlsOf(game).map(isUncovered)).toEqual([true, true, true, true, true]);
  });

  test.each([
    [0, 9],
    [2, 6],
    [2, 13],
  ])('with %i rewards, the end card leaves a crash in row %i in view', async (count, y) => {
    const game = await finishWith([1, 2].slice(0, count).map(coupon), {}, y);
    await until(() => game.text().includes('Rank 1'));
    expect(overlap(cellBox(game, { x: 5, y }), box(game.find('.ga-card')))).toBe(false);
  });

  test('long codes stay whole, each in a row of its own', async () => {
    const long = (score) => ({ ...coupon(score), codes: [`SUMMERSALE2031CODE${score}`] });
    const game = await finishWith([1, 2].map(long));
    const [first, second] = [...game.root.querySelectorAll('.ga-code')].map(box);
    expect(first.height).toBeLessThan(24);
    expect(second.top).toBeGreaterThan(first.bottom);
  });

  test.each(Object.entries(translations))(
    'in %s, two rewards leave the name, the games left and both buttons in view',
    async (_, labels) => {
      const game = await finishWith([coupon(1), coupon(2)], { labels });
      const parts = [...controlsOf(game), game.find('.ga-fact')];
      expect(parts.map(isUncovered)).toEqual(Array(7).fill(true));
    },
  );

  test('with more than fits, the rewards scroll and the rest stays', async () => {
    const label = 'A hamper of cheeses, chutneys and crackers from the farm shop';
    const game = await finishWith([1, 2].map((score) => ({ ...coupon(score), label })));
    const controls = controlsOf(game);
    expect(controls.slice(-4).map(isUncovered)).toEqual([true, true, true, true]);
    for (const control of controls) {
      control.scrollIntoView({ block: 'nearest' });
      expect(isUncovered(control), control.outerHTML).toBe(true);
    }
  });
});

test.each(Object.entries(translations))(
  'in %s, the sign-up form fits at 320×568',
  async (_, labels) => {
    await resizeWindow(320, 568);
    const signUp = { terms: 'https://example.com/terms', optIns: { news: 'News' }, sendMail() {} };
    const link = openContest({ game: snake, rewards: [coupon(5)], signUp });
    const game = await mount(SnakeGame, { contest: link.address, labels, style: { width: 288 } });
    (await until(() => game.find('.ga-sign-up .ga-button'))).click();
    await until(() => game.find('[role=alert]'));
    const parts = [...game.root.querySelectorAll('.ga-sign-up > *')];
    expect(parts.map(isUncovered)).toEqual(Array(5).fill(true));
  },
);
