import fc from 'fast-check';
import { advance, defineGame, start, toText } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { blocks } from '../../src/stories/own-games/blocks.js';

/** A well of 5×6 with a piece at its top, these rows at its bottom, and only `o` pieces to come. */
function scene(shape, rows = [], changes = {}) {
  const init = (context) => {
    const state = blocks.init(context);
    rows.forEach((row, y) =>
      [...row].forEach((c, x) => c === 'Z' && context.grid.set(x, 6 - rows.length + y, 'z')),
    );
    const piece = { shape, turns: 0, x: 1, y: 0 };
    return { ...state, piece, shadow: piece, bag: ['o', 'o', 'o', 'o'], ...changes };
  };
  return start(defineGame({ ...blocks, init }), { columns: 10, rows: 6 });
}
const press = (frame, ...actions) =>
  actions.reduce((at, action) => advance(at, { pressed: [action] }), frame);
const wait = (frame, ticks, input) =>
  ticks ? wait(advance(frame, input), ticks - 1, input) : frame;
const well = (frame) => toText(frame).replace(/#.*/g, '').split('\n');

test('the board shows the piece, where it would land and what comes next', () => {
  expect(toText(advance(scene('t'))).split('\n')).toEqual([
    '..T..#....',
    '.TTT.#OO..',
    '.....#OO..',
    '.....#....',
    '..:..#....',
    '.:::.#....',
  ]);
});

test('a piece falls by itself, faster at a higher level, and a row a tick when hurried', () => {
  expect([14, 15].map((ticks) => wait(scene('o'), ticks).state.piece.y)).toEqual([0, 1]);
  expect(wait(scene('o', [], { level: 5 }), 15).state.piece.y).toBe(3);
  expect(wait(scene('o'), 3, { held: ['down'] }).state.piece.y).toBe(3);
});

test('a held key moves once, then repeats until the wall', () => {
  const pressed = advance(scene('o'), { pressed: ['right'], held: ['right'] });
  const top = (ticks) => well(wait(pressed, ticks, { held: ['right'] }))[0];
  expect([0, 3, 9].map(top)).toEqual(['..OO.', '..OO.', '...OO']);
});

test('a piece turns clockwise, and steps away from a wall to do so', () => {
  const upright = press(scene('t'), 'turn', 'left', 'left');
  expect(well(upright).slice(0, 3)).toEqual(['T....', 'TT...', 'T....']);
  expect(well(press(upright, 'turn')).slice(0, 3)).toEqual(['.....', 'TTT..', '.T...']);
});

test('a piece that has landed may slide for a moment, and then stays', () => {
  const resting = wait(scene('o'), 4, { held: ['down'] });
  const slid = press(wait(resting, 9), 'left');
  expect(slid.grid.get(0, 5)).toBeUndefined();
  expect(advance(slid).grid.get(0, 5)).toBe('o');
});

test('full rows go, also with one between them, and what was above comes down', () => {
  const before = scene('i', ['Z....', 'ZZZ.Z', '.ZZ.Z', 'ZZZ.Z']);
  const after = press(before, 'turn', 'drop');
  expect(well(after).slice(4)).toEqual(['Z::I.', '.ZZIZ']);
  expect(after.status).toMatchObject({ scores: [304], stats: { lines: 2, level: 1 } });
});

test('every fourth line raises the level', () => {
  const frame = press(scene('o', ['Z..ZZ'], { lines: 3 }), 'drop');
  expect(frame.status.stats).toEqual({ lines: 4, level: 2 });
});

test('the game is lost when a new piece has no room', () => {
  const twice = press(scene('o'), 'drop', 'drop');
  expect(twice.status.outcome).toBeUndefined();
  expect(press(twice, 'drop').status.outcome).toBe('lost');
});

test('the first seven pieces all differ', () => {
  const { piece, bag } = start(blocks, { seed: 3 }).state;
  expect([piece.shape, ...bag].sort().join('')).toBe('ijlostz');
});

test('whatever is pressed, each block that landed is in the well or in a cleared line', () => {
  const actions = fc.array(fc.constantFrom(...Object.keys(blocks.actions)), { minLength: 150 });
  fc.assert(
    fc.property(fc.nat(), actions, (seed, script) => {
      const { grid, state } = press(start(blocks, { columns: 9, seed }), ...script);
      expect(8 * 20 - grid.free).toBe(4 * (state.pieces - state.lines));
    }),
    { seed: 1, numRuns: 40 },
  );
});
