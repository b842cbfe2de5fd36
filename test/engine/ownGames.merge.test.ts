import fc from 'fast-check';
import { createGameStore, DIRECTIONS, toText, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { merge } from '../../src/stories/own-games/merge.js';
import { withState } from './withState.js';

/** A playing store with these rows. A digit is a power of two, as `toText` writes it. */
function from(rows, options = {}) {
  const pieces = rows
    .flatMap((row, y) =>
      [...row].map((power, x) => ({ id: -1 - x - 9 * y, x, y, value: 2 ** power })),
    )
    .filter(({ value }) => value);
  const size = { columns: rows[0].length, rows: rows.length };
  const store = createGameStore(withState(merge, { pieces }), { ...size, seed: 1, ...options });
  store.start();
  return store;
}

/** The board without the piece that came last. */
function moved(store) {
  const { frame } = store.getState();
  return toText({ ...frame, sprites: frame.sprites.slice(0, -1) }).split('\n');
}

test.each([
  ['left', '_1_1', '2___'],
  ['left', '1111', '22__'],
  ['left', '112_', '22__'],
  ['right', '111_', '__12'],
  ['right', '121_', '_121'],
])('%s makes %s into %s', (direction, before, after) => {
  const store = from([before, '____']);
  store.press(direction);
  expect(moved(store)).toEqual([after, '____']);
});

test('both halves of a merge slide to where their sum appears', () => {
  const store = from(['9_', '__', '9_']);
  store.press('down');
  const { sprites, status } = store.getState().frame;
  expect(sprites.slice(0, 3)).toMatchObject([
    { id: -19, y: 200, text: 512 },
    { id: -1, y: 200, text: 512, slide: true },
    { y: 200, text: 1024 },
  ]);
  expect(status.scores).toEqual([1024]);
});

test('a swipe that moves nothing is no move, and brings no piece', () => {
  const store = from(['12', '__']);
  store.press('up');
  store.press('left');
  expect(store.getState().frame.tick).toBe(0);
});

test('the goal wins, and a board without moves loses, which can be undone', () => {
  const [won, lost] = [from(['33', '__'], { goal: 16 }), from(['34', '_5'])];
  for (const store of [won, lost]) store.press('left');
  expect([won, lost].map((store) => store.getState().frame.status.outcome)).toEqual([
    'won',
    'lost',
  ]);
  lost.undo();
  expect([toText(lost.getState().frame), lost.getState().phase]).toEqual(['34\n_5', 'playing']);
});

test('any moves and undos keep one piece a cell, and verify', () => {
  const script = fc.array(fc.constantFrom(...DIRECTIONS, 'undo'), { maxLength: 200, size: 'max' });
  fc.assert(
    fc.property(fc.nat(), script, (seed, words) => {
      const store = createGameStore(merge, { seed });
      store.start();
      for (const word of words) {
        if (word === 'undo') store.undo();
        else store.press(word);
      }
      const { state, status } = store.getState().frame;
      expect(new Set(state.pieces.map(({ x, y }) => `${x},${y}`)).size).toBe(state.pieces.length);
      expect(verifyReplay(store.getReplay(), { game: merge, options: { seed } }).scores).toEqual(
        status.scores,
      );
    }),
    { seed: 1, numRuns: 20 },
  );
});
