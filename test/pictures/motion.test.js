import { describe, expect, test } from 'vitest';
import { countDifferent, useScreen } from './screen.js';

const screen = useScreen();
const TICK_MS = 60_000;
const gliding = { smooth: true, tickMs: TICK_MS, edges: 'wrap' };
const level = ['..........', '......oo@.', '*.........'].join('\n');

/** Plays, holds every glide at a share of its tick, and gives the centres of a tile's sprites in cells. */
const centres = (tile, actions, share) =>
  screen.run(
    ([tile, actions, ms]) => {
      window.play(actions);
      for (const animation of document.getAnimations()) {
        animation.pause();
        animation.currentTime = ms;
      }
      const board = document.querySelector('.ga-board').getBoundingClientRect();
      const inCells = (pixels) => Math.round((pixels / board.width) * 100) / 10;
      return [...document.querySelectorAll(`.ga-sprites [data-tile=${tile}]`)].map((node) => {
        const { left, top, width, height } = node.getBoundingClientRect();
        return [inCells(left + width / 2 - board.left), inCells(top + height / 2 - board.top)];
      });
    },
    [tile, actions, share * TICK_MS],
  );

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test('the head glides from its last cell to this one, and stays there', async () => {
    await screen.show({ ...gliding, level, renderer });
    expect(await centres('head', [null], 0)).toEqual([[8.5, 1.5]]);
    expect(await centres('head', [], 0.5)).toEqual([[9, 1.5]]);
    expect(await centres('head', [], 1.5)).toEqual([[9.5, 1.5]]);
  });

  test('a turn shows on the tick that it is given', async () => {
    await screen.show({ ...gliding, level, renderer });
    expect(await centres('head', ['up'], 0.5)).toEqual([[8.5, 1]]);
  });

  test('across a wrapping edge the head leaves on one side as it enters on the other', async () => {
    await screen.show({ ...gliding, level, renderer });
    expect(await centres('head', [null, null], 0.7)).toEqual([
      [0.2, 1.5],
      [10.2, 1.5],
    ]);
    expect(await centres('head', [null], 0.5)).toEqual([[1, 1.5]]);
  });

  test('a finished glide is the picture without one', async () => {
    await screen.show({ ...gliding, level, renderer });
    await centres('head', [null, 'up', 'left'], 1.01);
    const glided = await screen.picture();
    await screen.update({ smooth: false });
    expect(countDifferent(glided, await screen.picture(), 100)).toBeLessThan(40);
  });
});

test('eating shows an effect, which removes itself', async () => {
  await screen.show({ smooth: true, level: 'oo@*..\n......' });
  expect(
    await screen.run(
      () => (window.play([null]), document.querySelector('.ga-effect').dataset.points),
    ),
  ).toBe('+1');
  await screen.page.locator('.ga-effect').waitFor({ state: 'detached' });
});

test.each([
  ['under reduced motion', 'reduce', { smooth: undefined }],
  ['with smooth off', 'no-preference', { smooth: false }],
  ['in a classic preset', 'no-preference', { smooth: undefined, preset: 'easyx' }],
])('nothing is animated %s', async (_, reducedMotion, props) => {
  await screen.page.emulateMedia({ reducedMotion });
  await screen.show({ ...props, level: 'oo@*..\n......' });
  expect(await screen.run(() => (window.play([null, null]), document.getAnimations().length))).toBe(
    0,
  );
});
