import fc from 'fast-check';
import { advance, createGameStore, match, matchPilot, start } from 'grid-arcade/engine';
import { toText, verifyReplay } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { withState } from './withState.js';

const POWERS = { '-': 'row', '|': 'column', '#': 'bomb' };

/** A first frame with these rows. A sign before a letter makes that piece special, and `*` is a star. */
function from(rows, options = {}) {
  const cells = rows.map((row) => row.match(/\*|\W?\w/g));
  const pieces = cells.flatMap((row, y) =>
    row.map((cell, x) => ({
      id: 1000 + 20 * y + x,
      x,
      y,
      kind: cell === '*' ? undefined : cell.at(-1).charCodeAt(0) - 65,
      power: cell === '*' ? 'star' : POWERS[cell[0]],
    })),
  );
  const size = { columns: cells[0].length, rows: rows.length };
  return start(withState(match, { pieces }), { ...size, kinds: 7, seed: 1, ...options });
}

const tap = (frame, x, y, kind) => advance(frame, { tap: { x, y, kind } });
/** Two taps, and the tick on which their swap has been shown. */
const swap = (frame, a, b) => advance(tap(tap(frame, ...a), ...b));
const scoreOf = (frame) => frame.status.scores[0];

function until(frame, isThere) {
  while (!isThere(frame)) frame = advance(frame);
  return frame;
}
const atRest = (frame) =>
  until(frame, ({ state, status }) => state.phase === 'rest' || status.outcome);

/** The board as `from` reads it. New pieces, whose kinds are chance, are dots. */
function rowsOf({ state, options }) {
  const signs = { row: '-', column: '|', bomb: '#', star: '*' };
  const rows = Array.from({ length: options.rows }, () => Array(options.columns).fill('.'));
  for (const { id, x, y, kind, power } of state.pieces) {
    if (id >= 1000) rows[y][x] = (signs[power] ?? '') + ('ABCDEFG'[kind] ?? '');
  }
  return rows.map((row) => row.join(''));
}

const THREE = ['BCDE', 'CDAB', 'AABC', 'DEFG'];

test('a swap that lines up three clears them, and what lay above falls', () => {
  const cleared = swap(from(THREE), [2, 1], [2, 2]);
  expect(toText(cleared).split('\n')).toEqual(['BCDE', 'CDBB', '+++C', 'DEFG']);
  expect(rowsOf(advance(cleared))).toEqual(['...E', 'BCDB', 'CDBC', 'DEFG']);
  expect(scoreOf(cleared)).toBe(30);
});

test('a swap that makes no line goes back, and is not counted', () => {
  const frame = atRest(swap(from(THREE, { moves: 5 }), [0, 0], [1, 0]));
  expect([rowsOf(frame), frame.status.stats.movesLeft]).toEqual([THREE, 5]);
});

test('a tap on a piece that is no neighbour selects that one instead', () => {
  const frame = swap(tap(from(THREE), 0, 0), [2, 1], [2, 2]);
  expect(scoreOf(frame)).toBe(30);
});

test('a swipe makes one swap, however far it goes and though it begins aslant', () => {
  let frame = tap(from(THREE), 2, 1);
  for (const cell of [
    [3, 2],
    [3, 3],
    [2, 3],
  ])
    frame = tap(frame, ...cell, 'drag');
  expect([rowsOf(frame)[1], frame.state.wanted]).toEqual(['CDBB', undefined]);
});

test('a swap that is asked for during a cascade is made after it', () => {
  let frame = swap(from(['BCDEB', 'CDABC', 'AABCD', 'DEFGE', 'GGEFB', 'CDGBC']), [2, 1], [2, 2]);
  frame = tap(tap(frame, 2, 4), 2, 5);
  expect(atRest(frame).state.moves).toBe(2);
});

test('a fall that makes a new line counts double', () => {
  const first = swap(from(['EFGD', 'FBAE', 'AABB', 'GEDC']), [2, 1], [2, 2]);
  const second = advance(advance(first));
  expect([scoreOf(second), second.status.stats.combo]).toEqual([90, 2]);
});

test.each([
  ['four in a row', ['BCABC', 'AADAE', 'CDEFG', 'DEFGB'], ['BCDBC', '..-A.E']],
  ['five', ['BCABC', 'AADAA', 'CDEFG', 'DEFGB'], ['BCDBC', '..*..']],
  ['a corner', ['BCABC', 'AADFE', 'CDAFG', 'DEAGB'], ['BCDBC', '..#AFE', 'CD.FG', 'DE.GB']],
])('%s leaves a special piece where the swap was made', (_, before, after) => {
  expect(rowsOf(swap(from(before), [2, 0], [2, 1])).slice(0, after.length)).toEqual(after);
});

test('four in a column make a piece that clears a column', () => {
  const frame = swap(from(['ABCD', 'ACDE', 'BAEF', 'ADFG']), [1, 2], [0, 2]);
  expect(rowsOf(frame)).toEqual(['.BCD', '.CDE', '|ABEF', '.DFG']);
});

test.each([
  ['a row', ['BCABC', '-AADFE', 'CDEFG', 'DEFGB'], ['BCDBC', '.....', 'CDEFG', 'DEFGB']],
  ['a column', ['BCABC', '|AADFE', 'CDEFG', 'DEFGB'], ['.CDBC', '...FE', '.DEFG', '.EFGB']],
  ['a bomb', ['BCABC', 'A#ADFE', 'CDEFG', 'DEFGB'], ['...BC', '....E', '...FG', 'D.FGB']],
  ['one another', ['BCABC', '-AADF|E', 'CDEFG', 'DEFGB'], ['BCDB.', '.....', 'CDEF.', 'DEFG.']],
  ['a star', ['BC*BC', 'AEDFE', 'CDEFG', 'DEFGB'], ['BC.BC', 'AE.FE', 'C.EFG', '.EFGB']],
  ['two swapped', ['BC-ABC', 'AE|DFE', 'CDEFG', 'DEFGB'], ['BC.BC', '.....', 'CD.FG', 'DE.GB']],
])('special pieces go off: %s', (_, before, after) => {
  expect(rowsOf(swap(from(before), [2, 0], [2, 1]))).toEqual(after);
});

test('a board without a move is shuffled until it has one', () => {
  const stuck = swap(from(['ABCD', 'CDEF', 'EFGA', 'GABC']), [0, 0], [1, 0]);
  const shuffled = advance(stuck);
  expect(shuffled.events).toEqual([{ type: 'shuffle' }]);
  expect(scoreOf(takeHint(atRest(shuffled)))).toBeGreaterThan(0);
});

const hasHint = ({ sprites }) => sprites.some(({ tile }) => tile === 'hint');

function takeHint(frame) {
  const { x, y, width } = until(frame, hasHint).sprites.find(({ tile }) => tile === 'hint');
  return swap(frame, [x / 100, y / 100], width ? [x / 100 + 1, y / 100] : [x / 100, y / 100 + 1]);
}

test('a hint shows at first and after four seconds, and the clock waits for the first tap', () => {
  const first = start(match, { seed: 1 });
  expect([hasHint(first), first.status.waiting]).toEqual([true, true]);
  const rested = atRest(takeHint(first));
  const hinted = until(rested, hasHint);
  expect([hinted.tick - rested.tick, hinted.status.waiting]).toEqual([80, false]);
});

test('without a time limit no clock runs once the hint is up', () => {
  const frame = atRest(takeHint(start(match, { seed: 1, preset: 'relaxed' })));
  expect([frame.status.waiting, until(frame, hasHint).status.waiting]).toEqual([false, true]);
});

test('when time is up the special pieces go off, and the round ends', () => {
  const frame = tap(from(['BCDE', 'CDAB', 'AABC', '-DEFG'], { timeLimit: 1 }), 0, 0);
  const fired = until(frame, scoreOf);
  expect([fired.tick, rowsOf(fired)[3], fired.status.outcome]).toEqual([21, '....', undefined]);
  expect(atRest(fired).status).toMatchObject({ outcome: 'won', stats: { secondsLeft: 0 } });
});

describe('on any board and seed', () => {
  const options = fc.record({
    seed: fc.nat(),
    columns: fc.integer({ min: 4, max: 9 }),
    rows: fc.integer({ min: 4, max: 9 }),
    kinds: fc.integer({ min: 4, max: 7 }),
  });

  test('a board at rest is full, has no line, and has the move that its hint shows', () => {
    fc.assert(
      fc.property(options, (options) => {
        let frame = start(match, { ...options, preset: 'relaxed', moves: 5, tickMs: 200 });
        while (!frame.status.outcome) {
          const rows = rowsOf({
            ...frame,
            state: { pieces: frame.state.pieces.map((piece) => ({ ...piece, id: 1000 })) },
          });
          const cells = rows.map((row) => row.replace(/[-|#]/g, ''));
          const columns = [...cells[0]].map((_, x) => cells.map((row) => row[x]).join(''));
          expect([...cells, ...columns].join('\n')).not.toMatch(/\.|(\w)\1\1/);
          const next = atRest(takeHint(frame));
          expect(next.state.moves).toBe(frame.state.moves + 1);
          frame = next;
        }
      }),
      { seed: 1, numRuns: 6 },
    );
  });

  test("a pilot's round ends, and verifies", () => {
    fc.assert(
      fc.property(options, (board) => {
        const options = { ...board, timeLimit: 5 };
        const store = createGameStore(match, options);
        while (!store.getState().frame.status.outcome) store.step([matchPilot()]);
        const { scores } = store.getState().frame.status;
        expect(scores[0]).toBeGreaterThan(0);
        expect(verifyReplay(store.getReplay(), { game: match, options })).toMatchObject({ scores });
      }),
      { seed: 1, numRuns: 3 },
    );
  });
});
