import fc from 'fast-check';
import { createGameStore, DIRECTIONS, merge, mergePilot } from 'grid-arcade/engine';
import { toText, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { withState } from './withState.js';

/** A playing store with these rows under the ladder. A is a 2, B a 4, and so on. */
function from(rows, options = {}, state = {}) {
  const pieces = rows
    .flatMap((row, y) =>
      [...row].map((letter, x) => ({
        id: -1 - x - 9 * y,
        x,
        y: y + 1,
        rung: letter.charCodeAt(0) - 65,
      })),
    )
    .filter(({ rung }) => rung < 26);
  const size = { columns: rows[0].length, rows: rows.length + 1 };
  const store = createGameStore(withState(merge, { pieces, ...state }), {
    ...size,
    seed: 1,
    ...options,
  });
  store.start();
  return store;
}

const frameOf = (store) => store.getState().frame;

/** The rows without the piece that came last, which is a plate and an item. */
function moved(store) {
  const frame = frameOf(store);
  return toText({ ...frame, sprites: frame.sprites.slice(0, -2) })
    .split('\n')
    .slice(1);
}

test.each([
  ['left', '_A_A', 'B___'],
  ['left', 'AAAA', 'BB__'],
  ['left', 'AAB_', 'BB__'],
  ['right', 'AAA_', '__AB'],
  ['right', 'ABA_', '_ABA'],
])('%s makes %s into %s', (direction, before, after) => {
  const store = from([before, '____']);
  store.press(direction);
  expect(moved(store)).toEqual([after, '____']);
});

test('pieces stop under the ladder, and both halves slide to where their sum appears', () => {
  const store = from(['___', 'C__', 'C_A']);
  store.press('up');
  expect(moved(store)).toEqual(['D_A', '___', '___']);
  const halves = frameOf(store).sprites.filter(({ id }) => id === -10 || id === -19);
  const sum = frameOf(store).sprites.find(({ id }) => id === 2);
  expect(halves).toMatchObject(Array(2).fill({ x: sum.x, y: sum.y, slide: true }));
});

test('a game begins with two tiles that one swipe merges, and a hint until then', () => {
  const store = createGameStore(merge, { columns: 3, rows: 3, seed: 1 });
  expect(toText(frameOf(store)).split('\n').slice(1)).toEqual(['___', 'A<A']);
  store.start();
  store.press('left');
  expect(moved(store)).toEqual(['___', 'B__']);
});

test('a swipe that moves nothing is no move, and brings no piece', () => {
  const store = from(['AB_', '___']);
  store.press('up');
  store.press('left');
  expect(frameOf(store).tick).toBe(0);
});

test.each([
  ['a move that merges raises the multiplier', 'AACC', 3, 3 * (4 + 16), 4],
  ['five is its limit', '_AA_', 5, 5 * 4, 5],
  ['a move that does not merge resets it', '_AB_', 3, 0, 1],
])('%s', (_, row, before, score, combo) => {
  const store = from([row, '____'], {}, { combo: before });
  store.press('left');
  expect(frameOf(store).status).toMatchObject({ scores: [score], stats: { combo } });
});

test.each([
  [
    'the goal wins, with 100 for each move left',
    ['CC_', '___'],
    { goal: 16, moves: 4 },
    'won',
    316,
  ],
  ['the last move loses', ['CC_', '___'], { moves: 1 }, 'lost', 16],
  ['a board without a move loses', ['CDC', '_EF'], {}, 'lost', 0],
  ['the endless game goes on past 2048', ['KK_', '___'], { preset: 'endless' }, undefined, 4096],
])('%s', (_, rows, options, outcome, score) => {
  const store = from(rows, options);
  store.press('left');
  expect(frameOf(store).status).toMatchObject({ outcome, scores: [score] });
});

test.each([
  ['A', {}, 'ABCDEFG'],
  ['A', { goal: 16 }, 'ABCD'],
  ['G', { goal: 0 }, 'CDEFGHI'],
  ['J', { goal: 2048 }, 'EFGHIJK'],
])('from %s with %j the ladder shows %s', (piece, options, rungs) => {
  const { sprites } = frameOf(from([`${piece}___`, '____'], options));
  const items = sprites.filter(({ tile, y }) => tile === 'item' && y < 100);
  expect(items.map(({ variant }) => 'ABCDEFGHIJK'[variant]).join('')).toBe(rungs);
});

test('any moves keep one piece a cell, add one 2 or 4 each, and verify', () => {
  const script = fc.array(fc.constantFrom(...DIRECTIONS), { maxLength: 150, size: 'max' });
  const sumOf = ({ state }) => state.pieces.reduce((sum, { rung }) => sum + (2 << rung), 0);
  fc.assert(
    fc.property(fc.nat(), script, (seed, directions) => {
      const store = createGameStore(merge, { seed });
      store.onTick((frame, before) => expect([2, 4]).toContain(sumOf(frame) - sumOf(before)));
      store.start();
      for (const direction of directions) store.press(direction);
      const { state, status } = frameOf(store);
      expect(new Set(state.pieces.map(({ x, y }) => `${x},${y}`)).size).toBe(state.pieces.length);
      const verdict = verifyReplay(store.getReplay(), { game: merge, options: { seed } });
      expect(verdict.scores).toEqual(status.scores);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test('the pilot reaches the goal', () => {
  const store = createGameStore(merge, { seed: 1, goal: 32, moves: 24 });
  while (!frameOf(store).status.outcome) store.step([mergePilot()]);
  expect(frameOf(store).status.outcome).toBe('won');
});
