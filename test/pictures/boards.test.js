import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { countDifferent, THEMES, useScreen } from './screen.js';

const screen = useScreen();

const level = ['#........#', '.....x..1.', '.oo.......', '..oo@*....', '1.........'].join('\n');
const SCENES = {
  snake: [{ level, bonusEvery: 1 }, [null, 'up']],
  plane: [{ game: 'PlaneGame' }, Array(200).fill('fire')],
  doodle: [{ game: 'DoodleGame', columns: 12, rows: 9 }, [null, 'up', 'color', 'left', null]],
};

describe.each(Object.keys(SCENES))('%s', (name) => {
  test.each([undefined, ...THEMES])(
    'the two boards show the same picture under theme %s',
    async (theme) => {
      const [props, actions] = SCENES[name];
      // The creature is flatter on the DOM board, and has tests of its own.
      await screen.addCss('.ga-creatures { display: none }');
      await screen.show({ ...props, theme });
      await screen.play(actions);
      const canvas = await screen.picture();
      await screen.update({ renderer: 'dom' });
      const dom = await screen.picture();
      await screen.run(() =>
        document.querySelectorAll('[data-tile]').forEach((tile) => tile.remove()),
      );
      const drawn = countDifferent(dom, await screen.picture(), 8);

      // The two smooth their edges in their own ways, which is all that may differ.
      expect(drawn).toBeGreaterThan(100);
      expect(countDifferent(canvas, dom, 100)).toBeLessThan(drawn * 0.04);
    },
  );
});

describe.each(['canvas', 'dom'])('the %s board', (renderer) => {
  const turns = ['up', 'down', 'left', 'right'];
  test.each([
    [
      'snake',
      { columns: 9, rows: 7, length: 6, edges: 'wrap', foods: 6, peaceful: true, portals: 1 },
      turns,
    ],
    ['train', { preset: 'train', columns: 11, rows: 9, length: 8 }, turns],
    ['console plane', { game: 'PlaneGame', preset: 'console' }, [...turns, 'fire']],
    ['arcade plane', { game: 'PlaneGame' }, [...turns, 'fire']],
    ['doodle', { game: 'DoodleGame', columns: 19, rows: 18 }, [...turns, 'pen', 'color']],
  ])('after any inputs to the %s shows what a full repaint would', async (_, props, actions) => {
    const inputs = fc.array(fc.constantFrom(null, null, ...actions), {
      minLength: 5,
      maxLength: 250,
      size: 'max',
    });
    const property = fc.asyncProperty(inputs, async (inputs) => {
      await screen.show({ ...props, renderer });
      await screen.play(inputs);
      const painted = await screen.picture();
      for (const other of [renderer === 'dom' ? 'canvas' : 'dom', renderer])
        await screen.update({ renderer: other });
      expect(countDifferent(painted, await screen.picture(), 1)).toBe(0);
    });
    await fc.assert(property, { seed: 1, numRuns: 3, endOnFailure: true });
  });
});

describe('a tick on a board with a snake of 10,000 cells', () => {
  const huge = { columns: 200, rows: 200, length: 10_000, cellSize: 4 };

  test('draws a handful of cells on the canvas', async () => {
    await screen.show(huge);
    const drawn = await screen.run(() => {
      const pen = document.querySelector('canvas').getContext('2d');
      const { drawImage } = pen;
      let count = 0;
      pen.drawImage = (...args) => (count++, drawImage.apply(pen, args));
      window.play([null]);
      return count;
    });
    expect(drawn).toBeGreaterThan(0);
    expect(drawn).toBeLessThanOrEqual(6);
  });

  test('touches a handful of elements, which exist only for cells that are taken', async () => {
    await screen.show({ ...huge, renderer: 'dom' });
    const { changes, tiles } = await screen.run(() => {
      const observer = new MutationObserver(() => {});
      observer.observe(document.body, { subtree: true, childList: true, attributes: true });
      window.play([null]);
      return {
        changes: observer.takeRecords().length,
        tiles: document.querySelectorAll('[data-tile]').length,
      };
    });
    expect(changes).toBeGreaterThan(0);
    expect(changes).toBeLessThanOrEqual(12);
    // The body, the food, and the tail's sprite over its cell.
    expect(tiles).toBe(10_002);
  });
});

test('a canvas that lost its context is drawn again', async () => {
  await screen.show({ level });
  const before = await screen.picture();
  await screen.run(() => document.querySelector('canvas').getContext('2d').reset());
  expect(countDifferent(before, await screen.picture())).toBeGreaterThan(0);
  await screen.run(() =>
    document.querySelector('canvas').dispatchEvent(new Event('contextrestored')),
  );
  expect(countDifferent(before, await screen.picture())).toBe(0);
});

test('a board of 1000 × 1000 keeps a pixel for every cell', async () => {
  await screen.show({ columns: 1000, rows: 1000, cellSize: 4 });
  const sizes = await screen.run(() => {
    const { width, clientWidth } = document.querySelector('canvas');
    return [width, clientWidth];
  });
  expect(sizes).toEqual([1000, 361]);
});
