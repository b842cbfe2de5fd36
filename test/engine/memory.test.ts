import fc from 'fast-check';
import { advance, createGameStore, memory, memoryPilot, start } from 'grid-arcade/engine';
import { toText, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { withState } from './withState.js';

/** A row of cards, A B C A B C, after taps on some of them. */
function after(taps, options = {}) {
  const cards = [0, 1, 2, 0, 1, 2].map((kind, x) => ({ x, y: 0, kind, seen: false, found: false }));
  const first = start(withState(memory, { cards }), { columns: 6, rows: 1, ...options });
  return taps.reduce((frame, x) => advance(frame, { tap: { x, y: 0 } }), first);
}

const later = (frame, ms) => (ms > 0 ? later(advance(frame), ms - 50) : frame);
const scoreOf = (frame) => later(frame, 900).status.scores[0];

test('two cards that differ turn back after 900 ms', () => {
  expect([850, 900].map((ms) => toText(later(after([0, 1]), ms)))).toEqual(['AB????', '??????']);
});

test('a quick player need not wait for them', () => {
  expect(toText(after([0, 1, 2]))).toBe('??C???');
  expect(toText(after([0, 1, 1]))).toBe('?B????');
});

test('a card is no pair with itself, and a pair that is found stays', () => {
  expect(toText(after([0, 0]))).toBe('A?????');
  expect(toText(after([0, 3, 0, 1]))).toBe('AB?A??');
});

test.each([
  ['pairs in a row raise the multiplier', [0, 3, 1, 4], 300],
  ['a miss with two new cards keeps it', [0, 3, 1, 2, 1, 4], 300],
  ['a miss although the twin was seen resets it', [0, 3, 1, 2, 4, 5, 1, 4], 200],
  ['so does turning a wrong card again', [0, 3, 1, 2, 1, 2, 1, 4], 200],
])('%s', (_, taps, score) => expect(scoreOf(after(taps))).toBe(score));

test('of two flawless games the quicker scores more', () => {
  const flawless = (ms) =>
    [3, 1, 4, 2, 5].reduce(
      (frame, x) => advance(later(frame, ms), { tap: { x, y: 0 } }),
      after([0]),
    );
  expect([0, 100].map((ms) => scoreOf(flawless(ms)))).toEqual([600 + 2970, 600 + 2945]);
});

test('without a clock, fewer tries do', () => {
  const scores = [[], [0, 1]].map((miss) =>
    scoreOf(after([...miss, 0, 3, 1, 4, 2, 5], { timeLimit: 0 })),
  );
  expect(scores).toEqual([600 + 300, 600 + 250]);
});

test('the clock starts with the first card, and a pair that is up at its end counts', () => {
  expect(later(after([]), 2000).status).toMatchObject({
    waiting: true,
    stats: { secondsLeft: 60 },
  });
  const last = advance(later(after([0], { timeLimit: 1 }), 900), { tap: { x: 3, y: 0 } });
  expect(advance(last).status).toMatchObject({ outcome: 'lost', scores: [100] });
});

test('without a time limit a clock runs only while two cards are up', () => {
  const waits = [[0], [0, 1]].map((taps) => after(taps, { timeLimit: 0 }).status.waiting);
  expect(waits).toEqual([true, false]);
});

test('a board that cannot be filled with pairs is refused', () => {
  expect(() => start(memory, { columns: 3, rows: 3 })).toThrow('even, and at most 20, but is 9');
});

test('any seed deals pairs, which the pilot finds without a slip, and the game verifies', () => {
  fc.assert(
    fc.property(fc.nat(), fc.constantFrom('timed', 'large', 'relaxed'), (seed, preset) => {
      const options = { seed, preset, tickMs: 200 };
      const store = createGameStore(memory, options);
      store.onTick(({ state }, before) => expect(state.combo >= before.state.combo).toBe(true));
      while (!store.getState().frame.status.outcome) store.step([memoryPilot()]);
      const { scores } = store.getState().frame.status;
      const verdict = verifyReplay(store.getReplay(), { game: memory, options });
      expect(verdict).toMatchObject({ scores, outcome: 'won' });
    }),
    { seed: 1, numRuns: 9 },
  );
});

test('the pilot chooses the same whatever the unseen cards are', () => {
  const frame = later(after([0]), 1000);
  const cards = frame.state.cards.map((card) =>
    card.x ? { ...card, kind: (card.kind + 1) % 3 } : card,
  );
  const other = { ...frame, state: { ...frame.state, cards } };
  expect(memoryPilot()(other, 0)).toEqual({ tap: memoryPilot()(frame, 0).tap ?? 'a tap' });
});
