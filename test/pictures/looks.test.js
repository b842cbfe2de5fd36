import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { boundsOf, countColors, countDifferent, ON_PIXELS, useScreen } from './screen.js';

const screen = useScreen(1, ON_PIXELS);
const [RED, GREEN, BLUE] = ['#ff0000', '#00ff00', '#0000ff'];
const plain = { colors: { board: '#000000', pattern: 'transparent' } };

/** An SVG of squares side by side. */
const strip = (...colors) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${colors.length * 20}" height="20">${colors
    .map((color, i) => `<rect x="${i * 20}" width="20" height="20" fill="${color}"/>`)
    .join('')}</svg>`;
const image = (...colors) => `data:image/svg+xml,${encodeURIComponent(strip(...colors))}`;

/** Four by three cells of 40 pixels. */
const show = (renderer, tiles, slides, { theme, tickMs, ...props } = {}) =>
  screen.show({
    own: { slides, tickMs },
    renderer,
    cellSize: 40,
    theme: { ...plain, tiles, ...theme },
    ...props,
  });
const bounds = (color) =>
  expect.poll(async () => boundsOf(await screen.board(), color), { timeout: 15_000 });
const sprite = (more) => [{ sprites: [{ id: 1, tile: 'a', x: 100, y: 100, ...more }] }];

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  test.each([
    ['a mixed colour', { fill: `${RED} 50% ${BLUE}` }, '#800080'],
    ['a mix as a short look', `${RED} 50% ${BLUE}`, '#800080'],
    ["a mix of the theme's colours", { fill: 'board 20% light' }, '#333333'],
    ['a faded colour', { fill: `${GREEN} 80% transparent` }, '#003300'],
    ['a mix of any notation', { fill: 'oklch(1 0 0) 80% black' }, '#333333'],
    ['opacity', { fill: RED, opacity: 0.2 }, '#330000'],
    [
      'a faint shape',
      { shapes: [{ path: 'M0 0H100V100H0z', fill: RED, opacity: 0.2 }] },
      '#330000',
    ],
  ])('a look can have %s', async (_, a, color) => {
    await show(renderer, { a }, [{ cells: [[1, 1, 'a']] }]);
    await bounds(color).toEqual([40, 40, 80, 80]);
  });

  test.each([
    ['along a line', { from: [0, 0], to: [100, 0] }, [40, 40, 60, 80]],
    ['from a centre', { center: [50, 50], radius: 50 }, [50, 50, 70, 70]],
  ])('a gradient runs %s', async (_, way, red) => {
    const stops = [
      [50, RED],
      [50, BLUE],
    ];
    const shapes = [{ path: 'M0 0H100V100H0z', fill: { ...way, stops } }];
    await show(renderer, { a: { shapes } }, [{ cells: [[1, 1, 'a']] }]);
    await bounds(RED).toEqual(red);
  });

  test.each([2, 128, 1024, 131072])('the text %s from the state fits its tile', async (text) => {
    const a = { fill: RED, color: GREEN, inset: 5 };
    for (const slides of [[{ cells: [[1, 1, 'a', text]] }], sprite({ text })]) {
      await show(renderer, { a }, slides);
      const [left, top, right, bottom] = boundsOf(await screen.board(), GREEN, 130);
      expect(Math.min(left, top)).toBeGreaterThan(42);
      expect(Math.max(right, bottom)).toBeLessThan(78);
      expect(right - left).toBeGreaterThan(text > 9 ? 26 : 8);
    }
  });

  test('a cell whose text alone changes is drawn again', async () => {
    const slides = [1, 888].map((text) => ({ cells: [[1, 1, 'a', text]] }));
    await show(renderer, { a: { color: GREEN } }, slides);
    await screen.play([null]);
    const changed = await screen.board();
    await show(renderer, { a: { color: GREEN } }, slides.slice(1));
    expect(countDifferent(changed, await screen.board())).toBe(0);
  });

  test.each([
    ['rotation', { width: 200, rotation: 90 }, RED, [60, 20, 100, 100]],
    ['scale', { scale: 2 }, RED, [20, 20, 100, 100]],
    ['opacity', { opacity: 0.2 }, '#330000', [40, 40, 80, 80]],
  ])('a sprite has its %s, and leaves nothing behind', async (_, more, color, expected) => {
    await show(renderer, { a: { fill: RED } }, [...sprite(more), {}]);
    await bounds(color).toEqual(expected);
    await screen.play([null]);
    expect(Object.keys(countColors(await screen.board()))).toEqual(['#000000']);
  });

  test.each([
    ['contain', [40, 40, 80, 80], [80, 40, 120, 80]],
    ['cover', [0, 40, 80, 80], [80, 40, 160, 80]],
    ['stretch', [0, 40, 80, 80], [80, 40, 160, 80]],
    ['repeat', [0, 40, 120, 80], [40, 40, 160, 80]],
  ])('an image can %s', async (fit, red, blue) => {
    await show(renderer, { a: { image: image(RED, BLUE), fit } }, sprite({ x: 0, width: 400 }));
    await bounds(RED).toEqual(red);
    await bounds(BLUE).toEqual(blue);
  });

  test.each([
    [undefined, [60, 40, 80, 80]],
    [true, [40, 40, 80, 60]],
  ])('an image with turns: %s under a sprite that faces up', async (turns, blue) => {
    const a = { image: image(RED, BLUE), fit: 'stretch', turns };
    await show(renderer, { a }, sprite({ facing: 'up' }));
    await bounds(BLUE).toEqual(blue);
  });

  test("an image's frames follow the game's time, in cells and on sprites", async () => {
    const a = { image: image(RED, GREEN, BLUE), frames: 3, frameMs: 200 };
    await show(renderer, { a }, [{ ...sprite()[0], cells: [[2, 1, 'a']] }], { tickMs: 100 });
    for (const color of [RED, RED, GREEN, GREEN, BLUE, BLUE, RED]) {
      await bounds(color).toEqual([40, 40, 120, 80]);
      await screen.play([null]);
    }
  });

  test('of several looks each food keeps its own, however the frame was reached', async () => {
    const food = [RED, GREEN, BLUE].map((fill) => ({ fill }));
    const props = { renderer, columns: 12, rows: 12, foods: 30, edges: 'wrap' };
    await screen.show({ ...props, theme: { tiles: { food } } });
    await screen.play(Array(9).fill(null));
    const played = await screen.board();
    for (const color of [RED, GREEN, BLUE])
      expect(countColors(played)[color]).toBeGreaterThan(2000);
    await screen.update({ theme: {} });
    await screen.update({ theme: { tiles: { food } } });
    expect(countDifferent(played, await screen.board(), 8)).toBe(0);
  });

  test.each([
    ['a colour', GREEN],
    ['a gradient', `linear-gradient(${GREEN}, ${GREEN})`],
    ['an image', image(GREEN)],
    ['an image with quotes in its address', `data:image/svg+xml,${strip('lime')}`],
    ['an image that repeats', { image: { src: image(GREEN) }, fit: 'repeat' }],
  ])('the background can be %s', async (_, background) => {
    await show(renderer, {}, [{}], { theme: { background } });
    await bounds(GREEN).toEqual([0, 0, 160, 120]);
  });

  test('a transparent board lets the page through, and keeps the details cut out of its art', async () => {
    const theme = { colors: { board: 'transparent', pattern: 'transparent', panel: BLUE } };
    await screen.addCss(`body { background: ${GREEN} }`);
    await show(renderer, { a: { fill: 'board' } }, [{ cells: [[1, 1, 'a']] }], { theme });
    await bounds(GREEN).toEqual([0, 0, 160, 120]);
    await bounds(BLUE).toEqual([40, 40, 80, 80]);
  });
});

describe('an image from another origin', () => {
  const server = createServer(({ url }, response) => {
    if (url.includes('missing')) return response.writeHead(404).end();
    const cors = url.includes('open') ? { 'access-control-allow-origin': '*' } : {};
    response.writeHead(200, { 'content-type': 'image/svg+xml', ...cors }).end(strip(GREEN));
  });
  const at = (path) => `http://127.0.0.1:${server.address().port}/${path}`;
  const isReadable = () =>
    screen.run(() => {
      try {
        return !!document.querySelector('canvas').toDataURL();
      } catch {
        return false;
      }
    });
  beforeAll(async () => {
    await new Promise((done) => server.listen(0, '127.0.0.1', done));
  });
  afterAll(() => server.close());

  test.each([
    ['that allows it shows, and leaves the canvas readable', 'open.svg', true],
    ['that does not allow it shows all the same', 'closed.svg', false],
  ])('%s', async (_, path, readable) => {
    await show('canvas', { a: at(path) }, [{ cells: [[1, 1, 'a']] }]);
    await bounds(GREEN).toEqual([40, 40, 80, 80]);
    expect(await isReadable()).toBe(readable);
  });
});

test.each([
  [{ tiles: { food: [] } }, /theme\.tiles\.food must be a look, or a list/],
  [{ tiles: { food: ['red', { image: 'a.png', fit: 'fill' }] } }, /food\[1\]\.fit .*"stretch"/],
  [{ tiles: { food: { image: 'a.png', frames: 0 } } }, /food\.frames must be an integer/],
  [{ tiles: { food: { shapes: [{ path: '', fill: { stops: [] } }] } } }, /fill\.from must be/],
  [{ background: { url: 'a.png' } }, /theme\.background must be an image's URL/],
  [{ logo: 5 }, /theme\.logo must be/],
  [{ sounds: { munch: 'a.mp3' } }, /theme\.sounds.*"eat".*"munch"/],
  [{ colors: { board: { day: 'red' } } }, /theme\.colors\.board.*"light".*"day"/],
])('the theme %j is refused by name', async (theme, message) => {
  await screen.show({ theme });
  expect(await screen.page.getByRole('alert').textContent()).toMatch(message);
});
