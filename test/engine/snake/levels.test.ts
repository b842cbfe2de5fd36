import * as engine from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { board, bodies, cellsOf, picture, play, seeds } from './play.js';

const { snake, start, toText } = engine;
const rows = ['#######', '#oo@.*#', '#1.x.1#', '#######'];
const clean = rows.join('\n');
const indented = `\n${rows.map((row) => `    ${row}\n`).join('')}  `;

describe('a level as people type it', () => {
  test.each([
    ['an indented template literal', indented],
    ['one that starts at its backtick', indented.trimStart()],
    ['tabs for indentation', indented.replaceAll('    ', '\t')],
    ['CRLF', indented.replaceAll('\n', '\r\n')],
    ['CR', rows.join('\r')],
    ['a byte-order mark', `\uFEFF${clean}`],
    ['blank lines', `\n \n${clean}\n\n\t\n`],
    ['trailing spaces', rows.map((row, y) => row + ' '.repeat(y)).join('\n')],
    ['spaces for empty cells', clean.replaceAll('.', ' ')],
    ['no-break spaces', clean.replaceAll('.', '\u00a0')],
    ['upper case', clean.toUpperCase()],
    [
      'all at once',
      `\uFEFF${indented.toUpperCase().replaceAll('.', ' ').replaceAll('\n', ' \r\n')}`,
    ],
  ])('%s gives the same game', (_, level) => {
    expect(start(snake, { level })).toEqual(start(snake, { level: clean }));
  });

  test.each(['.....\n.o@..\n...*.\n.....', '..#..\n@...*', '#...\n.@.*\n....', '....\n.##.\n.@.*'])(
    'spaces at the rim of the open level %j are cells',
    (level) => {
      const spaced = level.replaceAll('.', ' ');
      expect(start(snake, { level: spaced }).options.level).toBe(level);
      expect(start(snake, { level: `\n${spaced}\n` }).options.level).toBe(level);
    },
  );

  test.each([
    ['uneven trailing spaces', '       \n o@* \n  #  '],
    ['indentation', '\n        \n     o@*\n      # \n  '],
  ])('an open level of spaces with %s has no one size, and is refused', (_, level) => {
    expect(() => start(snake, { level })).toThrow(/line \d, column \d.*write \. for an empty one/);
  });
});

describe('a level sets', () => {
  test('the size, the snake, the first food and the poison', () => {
    const frame = start(snake, { level: clean, preset: 'console' });
    expect(toText(frame)).toBe(clean.replaceAll('1', '%'));
    expect(frame.options).toMatchObject({ columns: 7, rows: 4, foods: 1, poisons: 1 });
  });

  test('the heading, by its body', () => {
    expect(picture(play(board('... .@. .o*'), '.'))).toBe('.@. .o. ..*');
  });

  test('no more length than fits, unless a length is given', () => {
    const level = '#####\n#@.*#\n#####';
    const { options, status } = start(snake, { level });
    expect(status.stats.length).toBe(1);
    expect(toText(start(snake, options))).toBe(level);
    expect(toText(start(snake, { level: '...@*\n.....' }))).toBe('.oo@*\n.....');
    expect(() => start(snake, { level, length: 3 })).toThrow('line 2, column 2: no room to start');
  });

  test('a second snake, which one player does not get', () => {
    expect(picture(board('o@.@o ..*..'))).toBe('o@... ..*..');
  });

  test('no start: the snake takes the middle', () => {
    expect(picture(board('#.. ... ..*'))).toBe('#.. .@. ..*');
  });
});

describe('cells that no snake can reach', () => {
  test('get no food, and need not be filled', () => {
    for (const seed of seeds(20)) expect(picture(board('@.#. ###.', { seed }))).toBe('@*#. ###.');
    expect(play(board('@.#. ###.'), '.').status.outcome).toBe('won');
  });

  test('depend on edges and portals', () => {
    expect(picture(board('@.#. ###.', { edges: 'wrap', foods: 9 }))).toBe('@*#* ###*');
    expect(picture(board('@1#1. ####.', { foods: 9 }))).toBe('@%#%* ####*');
    expect(picture(board('@1#.1 .####', { foods: 9 }))).toBe('@%#.% *####');
  });
});

describe('a bad level is refused', () => {
  test.each([
    ['@.. .?.', 'line 2, column 2: "?" is not one of'],
    ['@🍎 ..', 'line 1, column 2: "🍎" is not one of'],
    ['@.. .. ...', 'line 2, column 3: this row has 2 cells, but the first has 3'],
    ['@.. ....', 'line 2, column 4: this row has 4 cells'],
    ['@.. ..7', 'line 2, column 3: portal 7 has no partner'],
    ['@11 .1.', 'line 2, column 2: there is a third 1'],
    ['@@. ..@', 'line 2, column 3: there is a third @'],
    ['@.. ..o', 'line 2, column 3: this o is not in one line with a head'],
    ['@.#* ..#.', 'line 1, column 4: no snake can reach this food'],
    ['... .#. ...', 'line 2, column 2: no room to start'],
    ['#@# ### ...', 'line 1, column 2: no room to start'],
    ['@..*', 'from 2×2 to 1000×1000 cells, but is "4×1"'],
  ])('%s', (level, message) => {
    expect(() => board(level)).toThrow(message);
  });

  test('when it is too large, not text, or at odds with the options', () => {
    expect(() => start(snake, { level: '.'.repeat(2e6 + 1) })).toThrow(
      'text of up to 2000000 characters',
    );
    expect(() => board('.. '.repeat(1001))).toThrow('2×1001');
    expect(() => board(`@${'*'.repeat(600)} ${'*'.repeat(601)}`)).toThrow('at most 1000');
    expect(() => start(snake, { level: rows as never })).toThrow('level must be text');
    expect(() => start(snake, { level: clean, rows: 9 })).toThrow("the level's 4, but is 9");
  });
});

test('a level may be as large as any board', () => {
  const frame = start(snake, { level: `${'.'.repeat(1000)}\n`.repeat(1000) });
  expect(frame.grid.free).toBe(1e6 - 4);
});

test.each(Object.entries(engine).filter(([name]) => name.endsWith('Level')))(
  '%s serves one player or two, with a clear start and no dead end',
  (_, level) => {
    const frame = start(snake, { level: level as string, players: 2 });
    expect(play(frame, '......', '......').status.outcome).toBeUndefined();
    expect(cellsOf(frame, 'unreachable')).toEqual([]);
    expect(bodies(start(snake, { level: level as string })).match(/[@o]/g)).toHaveLength(3);
    const lines = toText(frame).split('\n');
    const isWay = (x: number, y: number) => (lines[y]?.[x] ?? '#') !== '#';
    const exits = (x: number, y: number) =>
      Object.values(engine.COMPASS).filter((step) => isWay(x + step.x, y + step.y)).length;
    const deadEnds = lines.flatMap((line, y) =>
      [...line].filter((_, x) => isWay(x, y) && exits(x, y) < 2),
    );
    expect(deadEnds).toEqual([]);
  },
);
