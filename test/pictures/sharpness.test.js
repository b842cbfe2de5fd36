import { describe, expect, test } from 'vitest';
import { countColors, useScreen } from './screen.js';

const [RED, BLUE] = ['#ff0000', '#0000ff'];
/** Plain squares of one colour on another: any third colour on the board is a seam or a blur. */
const theme = {
  colors: { board: BLUE, pattern: 'transparent' },
  tiles: Object.fromEntries(['head', 'body', 'food'].map((tile) => [tile, { fill: RED }])),
};
const props = { columns: 37, rows: 23, length: 300, theme };
const blends = (colors) =>
  Object.keys(colors).filter((color) => /^#(?!00|ff)..00(?!00|ff)..$/.test(color));

describe.each([1, 1.25, 1.5, 2, 3])('at pixel ratio %s', (ratio) => {
  const screen = useScreen(ratio);

  test.each(['canvas', 'dom'])(
    'the %s board fills its width with sharp cells and no seams',
    async (renderer) => {
      // The bar shows the food too.
      await screen.addCss('.ga-score * { visibility: hidden }');
      await screen.show({ ...props, renderer });
      await screen.play([null, 'up', null]);
      const colors = countColors(await screen.picture());
      const width = Math.floor(361 * ratio);
      const height = Math.round((width * 23) / 37);
      expect(blends(colors)).toEqual([]);
      expect(Math.abs(colors[RED] + colors[BLUE] - width * height)).toBeLessThanOrEqual(
        width + height,
      );
      expect(colors[RED] / (colors[RED] + colors[BLUE])).toBeCloseTo(301 / (37 * 23), 1);
    },
  );
});

describe('on a move to a screen with another pixel ratio', () => {
  const screen = useScreen();

  test('the canvas keeps its size and takes the new pixels', async () => {
    await screen.show(props);
    const session = await screen.page.context().newCDPSession(screen.page);
    const metrics = { width: 510, height: 600, mobile: false, deviceScaleFactor: 2 };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    const sizes = () =>
      screen.run(() =>
        ['width', 'clientWidth'].map((key) => document.querySelector('canvas')[key]),
      );
    await expect.poll(sizes, { timeout: 10_000 }).toEqual([722, 361]);
  });
});
