import { snake, start, type Seed } from 'grid-arcade/engine';
import { expect, test } from 'vitest';

/** The first draws of a game with this seed. */
function draws(seed: Seed, length: number, count: number) {
  let drawn: number[] = [];
  const init: typeof snake.init = (context) => {
    drawn = Array.from({ length }, () => context.random(count));
    return snake.init(context);
  };
  start({ ...snake, init }, { seed });
  return drawn;
}

/** Pearson's statistic for 100 equally likely values. 99.8% of fair samples give 61 to 149. */
function expectUniform(values: number[]) {
  const counts = Array<number>(100).fill(0);
  for (const value of values) counts[value]!++;
  const mean = values.length / 100;
  const statistic = counts.reduce((sum, count) => sum + (count - mean) ** 2 / mean, 0);
  expect(counts).toHaveLength(100);
  expect(statistic).toBeGreaterThan(61);
  expect(statistic).toBeLessThan(149);
}

/** Joins each two digits in turn into one number below 100. */
const pairs = (digits: number[]) =>
  digits.flatMap((digit, i) => (i % 2 ? [digits[i - 1]! * 10 + digit] : []));

test('the numbers are pinned, because stored replays depend on them', () => {
  expect(draws(0, 4, 2 ** 32)).toMatchInlineSnapshot(`
    [
      2659896938,
      1831826191,
      2761570331,
      193211244,
    ]
  `);
  expect(draws('daily 種', 4, 1000)).toMatchInlineSnapshot(`
    [
      376,
      309,
      43,
      716,
    ]
  `);
});

test('a number and its digits are one seed', () => {
  expect(draws('7', 9, 1000)).toEqual(draws(7, 9, 1000));
  expect(draws(2 ** 32 + 7, 9, 1000)).not.toEqual(draws(7, 9, 1000));
});

test('draws are uniform, alone and in pairs', () => {
  expectUniform(draws(1, 50_000, 100));
  expectUniform(pairs(draws(1, 50_000, 10)));
});

test('neighbouring seeds are unrelated', () => {
  const firsts = (count: number) =>
    Array.from({ length: 5000 }, (_, seed) => draws(seed, 1, count)[0]!);
  expectUniform(firsts(100));
  expectUniform(pairs(firsts(10)));
});

test('a draw needs something to choose from', () => {
  expect(() => draws(0, 1, 0)).toThrow('must be at least 1, but is 0');
});
