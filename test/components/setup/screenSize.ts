import { expect, onTestFinished } from 'vitest';
import { page } from 'vitest/browser';
import { observed } from './mount.js';

/** The windows of a small and a large phone, upright and sideways. */
export const PHONES = [
  [320, 568],
  [390, 844],
  [667, 331],
  [844, 340],
];

/** Gives the window another size for one test. */
export async function resizeWindow(width, height) {
  await page.viewport(width, height);
  onTestFinished(() => page.viewport(900, 800));
  await observed();
}

export const box = (element) => element.getBoundingClientRect();

const windowBox = () => new DOMRect(0, 0, innerWidth, innerHeight);

/** Checks that an element lies within another, or else within the window. */
export function expectInside(inner, outer) {
  const [a, b] = [box(inner), outer ? box(outer) : windowBox()];
  const overhang = Math.max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom);
  expect(overhang, inner.ariaLabel ?? inner.className).toBeLessThan(1);
}

/** Whether two boxes share more than an edge. */
export const overlap = (a, b) =>
  Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top) > 1;

/** Where in the window a cell of a game's board lies. */
export function cellBox(game, { x, y }) {
  const board = box(game.find('.ga-board'));
  const side = board.width / game.frame().grid.columns;
  return new DOMRect(board.x + x * side, board.y + y * side, side, side);
}

/** Where in the window the first cell of each sprite lies, with its tile. */
export const spriteBoxes = (game) =>
  game
    .frame()
    .sprites.map(({ x, y, tile }) =>
      Object.assign(cellBox(game, { x: x / 100, y: y / 100 }), { tile }),
    );
