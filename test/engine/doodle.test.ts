import fc from 'fast-check';
import { advance, createGameStore, doodle, start, toText } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';

const small = () => start(doodle, { columns: 5, rows: 3 });
/** Plays one tick a word; `-` is a tick with no input, and `+` joins actions. */
const play = (frame, script) =>
  script
    .split(' ')
    .reduce((at, word) => advance(at, { pressed: word === '-' ? [] : word.split('+') }), frame);
const rows = (frame) => toText(frame).split('\n');

describe('the pen', () => {
  test('starts at (32, 24) of 64×48, heading right at 100 ms a tick', () => {
    const frame = start(doodle);
    expect(frame.status).toMatchObject({ tickMs: 100, scores: [0], outcome: undefined });
    expect(rows(frame)).toEqual(
      Array(48)
        .fill('.'.repeat(64))
        .with(24, `${'.'.repeat(32)}@${'.'.repeat(31)}`),
    );
    expect(rows(advance(frame))[24].slice(31, 35)).toBe('.o@.');
  });

  test('turns on the tick that it is told to', () => {
    expect(rows(play(small(), '- up left'))).toEqual(['..@o.', '..oo.', '.....']);
  });

  test('may reverse and cross its trail', () => {
    expect(rows(play(small(), '- left -'))).toEqual(['.....', '.@oo.', '.....']);
    expect(rows(play(small(), '- up left down -'))).toEqual(['..oo.', '..oo.', '..@..']);
  });

  test.each([
    ['right - -', ['.....', '@.ooo', '.....']],
    ['left - -', ['.....', 'ooo.@', '.....']],
    ['up -', ['..o..', '..o..', '..@..']],
    ['down -', ['..@..', '..o..', '..o..']],
  ])('wraps: %s', (script, board) => expect(rows(play(small(), script))).toEqual(board));

  test('never ends, and loses no ink but by clearing', () => {
    const action = fc.constantFrom('up', 'right', 'down', 'left', 'pen', 'color', '-');
    fc.assert(
      fc.property(fc.array(action, { minLength: 1, maxLength: 80 }), (script) => {
        let frame = small();
        for (const word of script) {
          const before = frame;
          frame = play(frame, word);
          before.grid.forEach((x, y) => expect(frame.grid.get(x, y)).toBeDefined());
        }
        expect(frame.status).toMatchObject({ scores: [0], outcome: undefined });
        expect(toText(frame).match(/@/g)).toHaveLength(1);
      }),
      { seed: 1 },
    );
  });
});

describe('the tools', () => {
  test('a lifted pen leaves a gap, and marks the cell where it comes down', () => {
    const lifted = play(small(), 'pen -');
    expect(rows(lifted)).toEqual(['.....', '..o.@', '.....']);
    expect(lifted.sprites[0].tile).toBe('liftedPen');
    expect(rows(play(lifted, 'pen+down'))).toEqual(['.....', '..o.o', '....@']);
  });

  test('color takes five inks in turn, and all are o as text', () => {
    const frame = play(start(doodle, { columns: 12, rows: 2 }), 'color color color color color');
    const inks = [6, 7, 8, 9, 10, 11].map((x) => frame.grid.get(x, 1));
    expect(inks).toEqual(['ink', 'ink2', 'ink3', 'ink4', 'ink5', 'ink']);
    expect(rows(frame)[1]).toBe('......ooooo@');
  });

  test('clear wipes the board, keeps the pen as it is and leaves earlier frames alone', () => {
    const drawn = play(small(), 'color up left');
    const cleared = play(drawn, 'clear');
    expect(rows(cleared)).toEqual(['.@...', '.....', '.....']);
    expect(cleared.state).toMatchObject({ heading: 'left', ink: 'ink2', lifted: false });
    expect(rows(drawn)).toEqual(['..@o.', '..oo.', '.....']);
  });

  test('the pen stays where it is while it waits, and the other tools still work', () => {
    const waiting = advance(play(small(), '- wait+clear+up'), { held: ['wait'] });
    expect(rows(waiting)).toEqual(['.....', '...@.', '.....']);
    expect(rows(advance(waiting))[0]).toBe('...@.');
  });

  test('each reports an event', () => {
    const types = (script) => play(small(), script).events.map(({ type }) => type);
    expect(types('pen+color+clear')).toEqual(['color', 'lift', 'clear']);
    expect(types('pen pen')).toEqual(['lower']);
  });

  test('holding one uses it once, and delays no turn', () => {
    const store = createGameStore(doodle, { columns: 5, rows: 3 });
    for (const action of ['pen', 'right', 'up'] as const) store.press(action);
    store.step();
    store.step();
    expect(rows(store.getState().frame)).toEqual(['.....', '..o..', '..@..']);
    expect(store.getState().frame.state.lifted).toBe(true);
  });
});
