import { createGameStore, start, toText, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { memory, memoryArt } from '../../src/stories/own-games/memory.js';
import { withState } from './withState.js';

/** A game of four cards, A B A B, after taps on some of them. */
function after(...cards) {
  const game = withState(memory, { deck: ['face1', 'face2', 'face1', 'face2'] });
  const store = createGameStore(game, { columns: 4, rows: 1 });
  store.start();
  for (const x of cards) store.tap({ x, y: 0 });
  return store;
}
const board = (store) => toText(store.getState().frame);

test('two cards that differ turn back after a delay, and then no clock runs', () => {
  const store = after(0, 1);
  expect([board(store), store.dueIn()]).toEqual(['AB??', 900]);
  store.step();
  expect([board(store), store.dueIn()]).toEqual(['????', Infinity]);
});

test('a quick player need not wait for them', () => {
  expect(board(after(0, 1, 2))).toBe('??A?');
  expect(board(after(0, 1, 1))).toBe('?B??');
});

test('a card is no pair with itself', () => expect(board(after(0, 0))).toBe('A???'));

test('a pair stays, and is worth less after a miss', () => {
  const store = after(0, 1, 0, 2);
  expect([board(store), store.getState().frame.status.scores]).toEqual(['*?*?', [80]]);
});

test('a screen reader hears only the faces that are up', () => {
  const { frame } = after(0, 2, 1).getState();
  const said = [0, 1, 3].map((x) =>
    memoryArt.describeCell(frame, { x, y: 0 }, (name) => memoryArt.labels[name]),
  );
  expect(said).toEqual(['Heart, Found', 'Star', 'Face down']);
});

test.each([1, 2, 3])('seed %i deals pairs, and a perfect game verifies', (seed) => {
  const store = createGameStore(memory, { seed, columns: 5 });
  store.start();
  const { deck } = store.getState().frame.state;
  const order = [...deck.keys()].sort((a, b) => deck[a].localeCompare(deck[b]));
  for (const n of order) store.tap({ x: n % 5, y: Math.floor(n / 5) });
  const verdict = verifyReplay(store.getReplay(), { game: memory, options: { seed, columns: 5 } });
  expect(verdict).toMatchObject({ scores: [1000], outcome: 'won' });
});

test('a board that cannot be filled with pairs is refused', () => {
  expect(() => start(memory, { columns: 3, rows: 3 })).toThrow(
    'must be even, and at most 20, but is 9',
  );
});
