import { advance, snake, start } from 'grid-arcade/engine';
import { expect, test } from 'vitest';

test.each([
  [{ colums: 9 }, /colums, given as 9, is unknown. Known are: columns, rows/],
  [{ constructor: 1 }, 'Option constructor, given as 1, is unknown'],
  [{ columns: 1e9 }, 'Option columns must be an integer from 2 to 1000, but is 1000000000'],
  [{ columns: 9.5 }, 'but is 9.5'],
  [{ columns: '9' }, 'but is "9"'],
  [{ columns: null }, 'but is null'],
  [{ tickMs: NaN }, 'Option tickMs must be a number from 1 to 60000, but is NaN'],
  [{ edges: 'open' }, 'Option edges must be one of "solid", "wrap", but is "open"'],
  [{ peaceful: 1 }, 'Option peaceful must be one of false, true, but is 1'],
  [{ preset: 'toString' }, 'Option preset must be one of "modern", "console"'],
  [{ seed: 1.5 }, 'Option seed must be an integer or a string'],
  [{ seed: 'x'.repeat(257) }, 'up to 256 characters'],
  [null, 'The options must be an object, but is null'],
])('start refuses bad options: %#', (options, message) => {
  expect(() => start(snake, options as never)).toThrow(message);
});

test('an undefined option means the default', () => {
  expect(start(snake, { columns: undefined, preset: undefined, seed: undefined })).toEqual(
    start(snake),
  );
});

test.each([
  ['up', 'An input must be an object such as { pressed: [] }, but is "up"'],
  [['up'], 'but is a list'],
  [null, 'but is null'],
  [Promise.resolve({}), 'An input must be an object such as'],
  [{ press: ['up'] }, 'must be one of "pressed", "held", "target", "tap", but is "press"'],
  [{ pressed: 'up' }, 'pressed must be a list of actions, but is "up"'],
  [{ held: ['fire'] }, 'must be one of "up", "right", "down", "left", but is "fire"'],
  [{ pressed: ['toString'] }, 'but is "toString"'],
  [{ target: { x: 0.5, y: 0 } }, 'target must be an object with integers x and y'],
])('advance refuses the input %j', (input, message) => {
  expect(() => advance(start(snake), input as never)).toThrow(message);
});

test('advance refuses more inputs than players', () => {
  expect(() => advance(start(snake), {}, {})).toThrow('inputs must be at most 1, but is 2');
});

test('the order of the actions in an input does not count', () => {
  const frame = start(snake);
  expect(advance(frame, { pressed: ['down', 'up'] })).toEqual(
    advance(frame, { pressed: ['up', 'down'] }),
  );
});
