import fc from 'fast-check';
import { advance, createGameStore, doodle, resumeReplay, start, toText } from 'grid-arcade/engine';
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

/** The ink alone, by its number. */
const picture = ({ grid }) =>
  Array.from({ length: grid.rows }, (_, y) =>
    Array.from({ length: grid.columns }, (_, x) =>
      grid.get(x, y) ? (grid.get(x, y)[3] ?? 1) : '.',
    ).join(''),
  );

function sketchpad() {
  const store = createGameStore(doodle, { columns: 5, rows: 3 });
  store.start();
  return {
    store,
    picture: () => picture(store.getState().frame),
    /** A finger that lands on the first cell and is seen on each of the others. */
    stroke: (...cells) =>
      cells.forEach(([x, y], i) => store.tap({ x, y, kind: i ? 'drag' : undefined })),
    use: (...tools) => tools.forEach((tool) => (store.press(tool), store.release(tool))),
  };
}

describe('the pen shows', () => {
  test.each([
    ['color', 'pen2'],
    ['color color+pen', 'liftedPen3'],
    ['eraser', 'eraser'],
    ['color eraser color', 'pen2'],
  ])('after %s: %s', (script, tile) => expect(play(small(), script).sprites[0].tile).toBe(tile));
});

test('Color twice within a tick takes two steps', () => {
  const { store, use } = sketchpad();
  use('color', 'color');
  store.step();
  store.step();
  expect(store.getState().frame.state.ink).toBe('ink3');
});

test('the eraser rubs out what the pen runs over', () => {
  expect(picture(play(small(), '- - eraser+left'))).toEqual(['.....', '..1.1', '.....']);
});

describe('drawing by hand', () => {
  test('strokes and dots that all come within one tick are all drawn, without gaps', () => {
    const { store, picture, stroke, use } = sketchpad();
    stroke([0, 0], [4, 0]);
    use('color');
    stroke([0, 2]);
    stroke([4, 2], [4, 1]);
    store.step();
    expect(picture()).toEqual(['11111', '....2', '2...2']);
  });

  test('a first stroke replaces the line that the pen has run by itself, until it is undone', () => {
    const { store, picture, stroke, use } = sketchpad();
    store.step();
    const line = picture();
    stroke([0, 0]);
    store.step();
    expect(picture()).toEqual(['1....', '.....', '.....']);
    use('undo');
    expect(picture()).toEqual(line);
  });

  test('parks the pen: ink follows the finger at once, and no clock runs until it is steered', () => {
    const { store, picture, stroke, use } = sketchpad();
    stroke([0, 0]);
    store.step();
    stroke([0, 2], [1, 2]);
    expect(picture()).toEqual(['1....', '.....', '11...']);
    expect(store.dueIn()).toBe(Infinity);
    use('right');
    expect(picture()[2]).toBe('111..');
    expect(store.dueIn()).toBe(100);
  });
});

describe('undo and redo', () => {
  test('go by straight lines, and take the pen along', () => {
    const drawn = play(small(), '- - up left -');
    expect(rows(drawn)).toEqual(['..@oo', '..ooo', '.....']);
    expect(rows(play(drawn, 'undo - -'))).toEqual(['....@', '..ooo', '.....']);
    expect(rows(play(drawn, 'undo undo undo undo'))).toEqual(['.....', '..@..', '.....']);
    expect(rows(play(drawn, 'undo undo redo redo redo'))).toEqual(rows(drawn));
  });

  test('one undo brings back what Clear took, also after the pen has run on', () => {
    const drawn = play(small(), 'color up left');
    expect(picture(play(drawn, 'clear - - undo'))).toEqual(picture(drawn));
    expect(picture(play(drawn, 'clear+wait clear+wait undo'))).toEqual(picture(drawn));
  });

  test('a new stroke ends what could be redone', () => {
    expect(picture(play(small(), '- undo up redo+wait'))).toEqual(['..1..', '..1..', '.....']);
  });

  test('outlast a save and a reload', () => {
    const before = sketchpad();
    before.stroke([0, 0], [4, 0]);
    before.store.step();
    before.use('eraser');
    before.stroke([1, 0], [2, 0]);
    before.use('clear', 'undo');
    const { store, picture, use } = sketchpad();
    resumeReplay(store, JSON.stringify(before.store.getReplay()));
    store.resume();
    const seen = ['redo', 'undo', 'undo'].map((tool) => (use(tool), picture()[0]));
    expect(seen).toEqual(['.....', '1..11', '11111']);
  });

  test('undoing all and redoing all gives the same picture', () => {
    const word = fc.constantFrom(
      'up',
      'right',
      'down',
      'left',
      'pen',
      'color',
      'eraser',
      'clear',
      '-',
    );
    fc.assert(
      fc.property(fc.array(word, { minLength: 1, maxLength: 40 }), (script) => {
        const drawn = play(small(), script.join(' '));
        const undone = play(drawn, Array(80).fill('undo+wait').join(' '));
        expect(picture(undone)).toEqual(picture(small()));
        expect(picture(play(undone, Array(80).fill('redo+wait').join(' ')))).toEqual(
          picture(drawn),
        );
      }),
      { seed: 1 },
    );
  });
});
