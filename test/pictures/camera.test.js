import { describe, expect, test } from 'vitest';
import { boundsOf, countColors, countDifferent, ON_PIXELS, useScreen } from './screen.js';

const screen = useScreen(1, ON_PIXELS);
const [RED, GREEN] = ['#ff0000', '#00ff00'];
const colors = { board: '#000000', pattern: 'transparent' };
const at = (x, y) => ({ x: x * 100 + 50, y: y * 100 + 50 });

describe.each(['canvas', 'dom'])('on the %s board', (renderer) => {
  /** A view of five by three cells of 40 pixels, on a board of 500 × 500. */
  const show = (slides, props) =>
    screen.show({
      own: { slides, columns: 500, rows: 500 },
      view: { columns: 5, rows: 3 },
      theme: { colors, tiles: { a: { fill: RED }, b: { fill: GREEN } } },
      cellSize: 40,
      renderer,
      ...props,
    });

  test('the camera keeps its point in the middle, as far as the edges allow', async () => {
    const places = [
      [250, 250],
      [251, 250],
      [0, 0],
      [499, 498],
    ];
    await show(places.map(([x, y]) => ({ camera: at(x, y), cells: [[x, y, 'a']] })));
    const seen = [];
    while (seen.length < places.length) {
      const board = await screen.board();
      expect([board.width, board.height]).toEqual([200, 120]);
      seen.push(boundsOf(board, RED));
      await screen.play([null]);
    }
    expect(seen).toEqual([
      [80, 40, 120, 80],
      [80, 40, 120, 80],
      [0, 0, 40, 40],
      [160, 40, 200, 80],
    ]);
  });

  test('the camera glides with the sprite that it follows', async () => {
    const slides = [250, 251].map((x) => ({
      camera: at(x, 250),
      cells: [[250, 249, 'b']],
      sprites: [{ id: 1, tile: 'a', x: x * 100, y: 25_000 }],
    }));
    await show(slides, { smooth: true });
    await screen.play([null]);
    await screen.hold(30_000);
    const board = await screen.board();
    expect(boundsOf(board, RED)).toEqual([80, 40, 120, 80]);
    expect(boundsOf(board, GREEN)).toEqual([60, 0, 100, 40]);
  });

  test('after a long way it shows what a full repaint would', async () => {
    await screen.show({
      renderer,
      columns: 200,
      rows: 200,
      length: 30,
      foods: 300,
      peaceful: true,
    });
    await screen.play(
      ['up', 'left', 'down', 'left'].flatMap((to) => [to, ...Array(19).fill(null)]),
    );
    const travelled = await screen.board();
    await screen.update({ renderer: renderer === 'dom' ? 'canvas' : 'dom' });
    await screen.update({ renderer });
    expect(countDifferent(travelled, await screen.board(), 8)).toBe(0);
  });

  const small = {
    renderer,
    theme: { colors, tiles: { head: { fill: RED }, food: { fill: GREEN } } },
  };
  const headSize = async () => Math.sqrt(countColors(await screen.board())[RED]);

  test('a snake on 200 × 200 is seen close up on a phone, with the way to its food', async () => {
    await screen.show({ ...small, columns: 200, rows: 200 });
    expect(await headSize()).toBe(18);
    const board = await screen.board();
    const [left, top, right, bottom] = boundsOf(board, GREEN);
    const { foods, snakes } = await screen.run(() => window.ref.current.getState().frame.state);
    const [food, { head }] = [foods[0], snakes[0]];
    expect(Math.hypot(food.x - head.x, food.y - head.y)).toBeGreaterThan(20);
    expect(Math.atan2(top + bottom - board.height, left + right - board.width)).toBeCloseTo(
      Math.atan2(food.y - head.y, food.x - head.x),
      1,
    );
  });

  test.each([
    ['that is asked for whole', { columns: 200, rows: 200, view: 'whole' }],
    ['with a cell size', { columns: 200, rows: 200, cellSize: 5 }],
    ['for two', { columns: 200, rows: 200, players: 2 }],
    ['too flat to come closer', { columns: 80, rows: 8 }],
    ['of a classic preset', { columns: 200, rows: 200, preset: 'easyx' }],
  ])('a board %s stays whole', async (_, props) => {
    await screen.show({ ...small, ...props });
    expect(await headSize()).toBeLessThan(6);
  });
});

test('what is drawn follows what is seen, not the board', async () => {
  const huge = { columns: 500, rows: 500, length: 100_000 };
  await screen.show({ ...huge, renderer: 'dom' });
  expect(await screen.page.locator('[data-tile]').count()).toBeLessThan(40 * 40);
  await screen.update({ renderer: 'canvas' });
  const sides = await screen.run(() =>
    [...document.querySelectorAll('canvas')].map((c) => c.width),
  );
  expect(Math.max(...sides)).toBeLessThan(40 * 18);
});
