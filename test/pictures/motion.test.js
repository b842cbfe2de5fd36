import { afterEach, describe, expect, test } from 'vitest';
import { boundsOf, countDifferent, useScreen } from './screen.js';

const screen = useScreen();
const TICK_MS = 60_000;
/** With a body of the site's own, the snake is made of tiles, and its ends are sprites. */
const theme = { tiles: { body: 'teal' } };
const gliding = { smooth: true, tickMs: TICK_MS, edges: 'wrap', theme };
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
    await screen.run(() => {
      window.play([null]);
      return new Promise(requestAnimationFrame).then(
        () => document.querySelector('[data-caption]').dataset.caption,
      );
    }),
  ).toBe('+1');
  await expect.poll(() => screen.page.locator('.ga-effect').count(), { timeout: 15_000 }).toBe(0);
});

describe('between long ticks an effect', () => {
  afterEach(screen.release);

  /** The board on some frames after a meal at its edge, which cuts the sparkle off. */
  async function film(tickMs, frames, level = 'oo@*..\n......\n......\n......') {
    await screen.release();
    await screen.show({ smooth: true, tickMs, level });
    await screen.addCss('.ga-creatures { display: none }');
    await screen.pass(0);
    await screen.play([null]);
    await screen.pass(0);
    const [pictures, requests] = [[], []];
    for (const [i, frame] of frames.entries()) {
      requests.push(await screen.pass(((frame - (frames[i - 1] ?? 0)) * 1000) / 60));
      pictures.push(await screen.board());
    }
    return { pictures, requests };
  }

  test('looks as it does frame by frame, and needs no frame of the main thread', async () => {
    const frames = [3, 10];
    const [quick, slow] = [await film(20, frames), await film(125, frames)];
    expect([quick.requests, slow.requests]).toEqual([
      [1, 1],
      [0, 0],
    ]);
    expect(countDifferent(...slow.pictures, 8)).toBeGreaterThan(100);
    for (const i of frames.keys()) {
      expect(countDifferent(quick.pictures[i], slow.pictures[i], 8)).toBeLessThan(10);
    }
  });

  test('that is too large for a film is drawn frame by frame', async () => {
    const { pictures, requests } = await film(125, [9, 12], '...\n@*.\n...');
    expect(requests).toEqual([1, 1]);
    expect(countDifferent(...pictures, 8)).toBeGreaterThan(100);
  });

  test('goes on beyond its first film', async () => {
    const quick = await film(20, [25]);
    await film(125, [12]);
    // The next film is asked for by a timer, which is not held.
    await screen.run(() => new Promise((done) => setTimeout(done, 250)));
    await screen.pass(0);
    await screen.pass((13 * 1000) / 60);
    expect(countDifferent(quick.pictures[0], await screen.board(), 8)).toBeLessThan(10);
  });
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

describe.each(['canvas', 'dom'])('an own game on the %s board', (renderer) => {
  const [RED, GREEN] = ['#ff0000', '#00ff00'];
  const theme = {
    colors: { board: '#000000', pattern: 'transparent' },
    tiles: { a: { fill: RED }, b: { fill: GREEN } },
  };
  /** Shows the second of two slides, on four by three cells of 40 pixels. */
  async function change(slides, { turns, ...props } = {}) {
    await screen.page.emulateMedia({ reducedMotion: 'no-preference' });
    await screen.show({
      own: { slides, turns },
      renderer,
      theme,
      cellSize: 40,
      smooth: true,
      ...props,
    });
    await screen.run(() => {
      window.play([null]);
      for (const animation of document.getAnimations()) animation.pause();
    });
  }
  /** Where the two tiles are at a time after the change. */
  async function at(ms) {
    await screen.hold(ms);
    const board = await screen.board();
    return { a: boundsOf(board, RED), b: boundsOf(board, GREEN) };
  }
  const sprite = (more) => ({ sprites: [{ id: 1, tile: 'a', x: 0, y: 100, ...more }] });
  const cell = (tile) => ({ cells: [[1, 1, tile]] });
  const widthOf = ([left, , right]) => right - left;
  const WHOLE = [40, 40, 80, 80];

  test.each([
    ['slides over several cells if it says so', { x: 300, slide: true }, [60, 40, 100, 80]],
    ['jumps over several cells unless it says so', { x: 200 }, [80, 40, 120, 80]],
    ['jumps even one cell if it says so', { x: 100, slide: false }, WHOLE],
    ['grows smoothly', { scale: 2 }, [0, 30, 50, 90]],
  ])('a sprite %s', async (_, more, halfway) => {
    await change([sprite(), sprite(more)]);
    expect((await at(TICK_MS / 2)).a).toEqual(halfway);
  });

  test('a sprite that eases is early, and one that falls is late and then overshoots', async () => {
    const leftAt = async (easing, share) => {
      await change([sprite(), sprite({ x: 200, slide: true, easing })]);
      return (await at(share * TICK_MS)).a[0];
    };
    expect(await leftAt('ease', 0.5)).toBeGreaterThan(55);
    expect(await leftAt('fall', 0.25)).toBeLessThan(15);
    expect(await leftAt('fall', 0.85)).toBeGreaterThan(80);
  });

  test("a sprite's variant picks its look, round again after the last", async () => {
    const tiles = { a: [RED, GREEN] };
    await change([{}, sprite({ x: 100, variant: 3 })], { theme: { ...theme, tiles } });
    expect(await at(0)).toEqual({ a: undefined, b: WHOLE });
  });

  test.each([
    [{}, [0, 0, 80, 120]],
    [{ colors: { board: '#123' } }, undefined],
    [{ background: '#123' }, undefined],
    [{ style: 'wire' }, undefined],
  ])("the art's background gives way to a theme's own (%j)", async (theme, bounds) => {
    const background = [{ path: 'M0 0H50V100H0z', fill: RED }];
    await change([{}, {}], { theme, art: { background } });
    expect((await at(0)).a).toEqual(bounds);
  });

  test('with turns a slide is over in a moment, however long the ticks', async () => {
    await change([sprite(), sprite({ x: 300, slide: true })], { turns: true });
    expect((await at(150)).a).toEqual([120, 40, 160, 80]);
  });

  test.each([
    ['a cell', [cell('a'), cell('b')]],
    ['a sprite', [sprite({ x: 100 }), sprite({ x: 100, tile: 'b' })]],
  ])('%s flips from its old face to its new one', async (_, slides) => {
    await change(slides, { art: { transitions: { a: 'flip', b: 'flip' } } });
    expect(await at(0)).toEqual({ a: WHOLE, b: undefined });
    expect(widthOf((await at(110)).a)).toBeLessThan(20);
    expect(widthOf((await at(150)).b)).toBeLessThan(20);
    expect(await at(400)).toEqual({ a: undefined, b: WHOLE });
    await screen.run(() => document.getAnimations().forEach((animation) => animation.finish()));
    await screen.page.locator('[data-tile=a]').waitFor({ state: 'detached' });
  });

  test('a new tile pops up', async () => {
    await change([{}, cell('b')], { art: { transitions: { b: 'pop' } } });
    expect(widthOf((await at(20)).b)).toBeLessThan(30);
    expect((await at(400)).b).toEqual(WHOLE);
  });

  test('a tile that bursts grows, and is gone afterwards or without motion', async () => {
    const art = { transitions: { b: 'burst' } };
    await change([{}, cell('b')], { art });
    expect(widthOf((await at(0)).b)).toBeLessThan(20);
    expect(widthOf((await at(200)).b)).toBeGreaterThan(40);
    expect((await at(500)).b).toBeUndefined();
    await change([{}, cell('b')], { art, smooth: false });
    expect((await at(200)).b).toBeUndefined();
  });

  test('with smooth off a tile changes at once', async () => {
    const art = { transitions: { a: 'flip', b: 'flip' } };
    await change([cell('a'), cell('b')], { art, smooth: false });
    expect(await at(0)).toEqual({ a: undefined, b: WHOLE });
  });
});
