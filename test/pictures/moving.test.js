import { afterEach, describe, expect, test } from 'vitest';
import { boundsOf, countColors, ON_PIXELS, useScreen } from './screen.js';

// Twelve columns of 30 pixels.
const screen = useScreen(1, ON_PIXELS);
const [RED, GREEN, BLUE, WHITE] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff'];
const BALL = { id: 1, tile: 'a', x: 200, y: 200 };

afterEach(screen.release);

describe.each(['canvas', 'dom'])('moving art on the %s board', (renderer) => {
  const show = (art, slides = [{}], props = {}) =>
    screen.show({
      renderer,
      smooth: true,
      cellSize: 30,
      own: { columns: 12, rows: 8, tickMs: 20, slides },
      moving: { tiles: { a: { fill: RED }, b: { fill: BLUE } }, scroll: { to: 'left' }, ...art },
      ...props,
    });
  const over = (...layers) => [{ ground: WHITE, layers }];
  const boundsOn = async (color) => boundsOf(await screen.board(), color);
  const pixelsOf = async (color) => countColors(await screen.board())[color] ?? 0;
  const play = (ticks) => screen.play(Array(ticks).fill(null));

  test('joins a strip without a seam, wherever it has got to', async () => {
    await show({ scenery: over({ looks: [GREEN], width: 2.3, height: 2, bottom: 1, speed: 7 }) });
    for (const ticks of [0, 7, 60]) {
      await play(ticks);
      expect([await boundsOn(GREEN), await pixelsOf(GREEN)]).toEqual([[0, 150, 360, 210], 21_600]);
    }
  });

  test('moves layers left at their own speeds, and leaves still ones in front still', async () => {
    const mark = (fill) => ({ shapes: [{ path: 'M50 0h25v100H50z', fill }] });
    const cloud = { looks: [mark(GREEN)], width: 12, height: 2, top: 0, speed: 5 };
    await show({ scenery: over(cloud, { looks: [mark(BLUE)], width: 12, height: 2, top: 1 }) });
    await play(10);
    expect(await boundsOn(GREEN)).toEqual([150, 0, 240, 60]);
    expect(await boundsOn(BLUE)).toEqual([180, 30, 270, 90]);
    expect(await pixelsOf(BLUE)).toBe(90 * 60);
  });

  test('keeps scattered things within their range of heights', async () => {
    await show({ scenery: over({ looks: [GREEN], width: 1, count: 9, bottom: [2, 4] }) });
    const [, top, , bottom] = await boundsOn(GREEN);
    expect([top >= 90, bottom <= 180, bottom - top > 45]).toEqual([true, true, true]);
  });

  test('draws cells, sprites and the shadows of the tiles that cast one', async () => {
    const shadows = { tiles: ['a'], x: 100, y: 200, scale: 0.5 };
    const slides = [{ cells: [[9, 1, 'b']], sprites: [BALL, { id: 2, tile: 'b', x: 0, y: 0 }] }];
    const scenery = [{ ground: WHITE, layers: [], shadows: 1 }];
    await show({ scenery, shadows, colors: { dark: GREEN } }, slides);
    expect(await boundsOn(RED)).toEqual([60, 60, 90, 90]);
    expect(await boundsOn(GREEN)).toEqual([105, 135, 120, 150]);
    expect(await pixelsOf(BLUE)).toBe(2 * 900);
  });

  test("shows the tinted scenery on a site's own board colour", async () => {
    const art = { scenery: over(), tintedScenery: [{ ground: GREEN, layers: [] }] };
    await show(art);
    expect(await pixelsOf(WHITE)).toBeGreaterThan(80_000);
    await show(art, [{}], { theme: { colors: { board: BLUE } } });
    expect(await pixelsOf(GREEN)).toBeGreaterThan(80_000);
  });
});

test('the DOM board of a game that moves freely has no canvas', async () => {
  await screen.show({ game: 'PlaneGame', smooth: true, renderer: 'dom' });
  expect(await screen.page.locator('[data-tile=scenery]').count()).toBeGreaterThan(20);
  expect(await screen.page.locator('canvas').count()).toBe(0);
});
