import { advance, snake, start, toText } from 'grid-arcade/engine';
import { describe, expect, test } from 'vitest';
import { board, bodies, eventsOf, picture, play, seeds } from './play.js';

describe('the presets', () => {
  test.each([
    ['modern', 20, 20, 125, '.'.repeat(8) + 'oo@', 1, 'lost'],
    ['console', 60, 20, 300, '.'.repeat(30) + '@', 10, 'lost'],
    ['easyx', 64, 48, 100, '.'.repeat(32) + '@oo', 1, undefined],
    ['train', 64, 48, 100, '.'.repeat(32) + '@oo', 1, undefined],
  ] as const)('%s', (preset, columns, rows, tickMs, middleRow, points, outcomeAtEdge) => {
    const frame = start(snake, { preset });
    const lines = bodies(frame).split(' ');
    expect(lines).toHaveLength(rows);
    expect(lines[rows / 2]).toBe(middleRow.padEnd(columns, '.'));
    expect(toText(frame).match(/\*/g)).toHaveLength(1);
    expect(frame.status).toMatchObject({ scores: [0], tickMs, outcome: undefined });
    expect(play(frame, '.'.repeat(columns)).status.outcome).toBe(outcomeAtEdge);
    expect(play(board('.@. .*.', { preset }), 'D').status.scores).toEqual([points]);
  });

  test('modern is the default, and any option overrides a preset', () => {
    expect(start(snake).options).toEqual(start(snake, { preset: 'modern' }).options);
    const { options } = start(snake, { preset: 'easyx', edges: 'solid', rows: undefined });
    expect(options).toMatchObject({ edges: 'solid', rows: 48 });
  });

  test('easyx keeps food two cells from each edge until that area is full', () => {
    const food = (seed: number, columns: number) =>
      start(snake, { preset: 'easyx', columns, rows: 5, length: 1, seed }).state.foods[0]!;
    const places = new Set(seeds(50).map((seed) => Object.values(food(seed, 7)).join()));
    expect([...places].sort()).toEqual(['2,2', '4,2']);
    expect(new Set(seeds(400).map((seed) => Object.values(food(seed, 5)).join())).size).toBe(24);
  });

  test('train swaps the ends, and the new head moves away from its neck on that tick', () => {
    const frame = board('..... .o... .oo@. ....*', { preset: 'train' });
    expect(picture(play(frame, 'L'))).toBe('.@... .o... .oo.. ....*');
    expect(picture(play(frame, 'LD'))).toBe('..... .o... .oo@. ....*');
  });
});

describe('moving', () => {
  test('a turn applies on the tick that it is given', () => {
    expect(picture(play(board('...* oo@.'), 'U'))).toBe('..@* .oo.');
  });

  test('turning back is ignored at length 2, and allowed at length 1', () => {
    expect(picture(play(board('.o@. *...'), 'L'))).toBe('..o@ *...');
    expect(picture(play(board('..@. *...'), 'L'))).toBe('.@.. *...');
  });

  test.each([
    ['a solid edge', 'oo@ *..', '.'],
    ['a wall', 'o@# *..', '.'],
    ['its body', 'o@.* oo.. .o.. .o..', 'D'],
  ])('%s kills, and leaves the board as it was', (_, level, keys) => {
    const frame = play(board(level), keys);
    expect(picture(frame)).toBe(level);
    expect(frame.status).toMatchObject({ outcome: 'lost', winners: [] });
    expect(eventsOf(frame)).toEqual(['die']);
    expect(advance(frame)).toBe(frame);
  });

  test('the head may enter the cell that the tail leaves', () => {
    const frame = play(board('o@* oo.'), 'DLURD');
    expect(picture(frame)).toBe('oo* o@.');
    expect(frame.status.outcome).toBeUndefined();
  });

  test('across an edge a sprite keeps its id, and the tail faces the cell before it', () => {
    const before = board('.o@ ... .*.', { edges: 'wrap' });
    const [tail, head] = before.sprites;
    expect(play(before, '.').sprites[1]).toEqual({ ...head, x: 0, facing: 'right' });
    expect(play(before, '.D').sprites[0]).toEqual({ ...tail, x: 0, facing: 'down' });
  });
});

describe('eating', () => {
  test('the score rises, the tail stays and the next food appears, all on one tick', () => {
    const frame = play(board('o@* ...'), '.');
    expect(picture(frame)).toMatch(/^oo@ \.*\*\.*$/);
    expect(frame.status).toMatchObject({ scores: [1], stats: { length: 3 } });
    expect(frame.events).toEqual([{ type: 'eat', player: 0, points: 1, x: 250, y: 50 }]);
  });

  test('food takes the last free cell at once, and filling the board wins', () => {
    const last = play(board('o@ .*'), 'D');
    expect(picture(last)).toBe('oo *@');
    expect(last.status.outcome).toBeUndefined();
    expect(play(last, 'L').status).toMatchObject({ outcome: 'won', winners: [0] });
    expect(eventsOf(play(last, 'L'))).toEqual(['eat', 'win']);
  });
});

describe('the start', () => {
  test('a long snake folds into the rows below, also when the edges wrap', () => {
    for (const edges of ['solid', 'wrap'] as const) {
      const frame = start(snake, { columns: 5, rows: 5, length: 10, edges });
      expect(bodies(frame)).toBe('..... ..... oo@.. ooooo ...oo');
      expect(bodies(play(frame, 'U'))).toMatch(/^..... ..@.. ooo.. ooooo ...[.o]o$/);
    }
  });

  test('a length that does not fit is an error, unless it may be cut', () => {
    const options = { columns: 5, rows: 5, length: 14 };
    expect(() => start(snake, options)).toThrow(
      'length must be at most 13 on this board, but is 14',
    );
    expect(start(snake, { ...options, fitLength: true }).status.stats.length).toBe(13);
  });

  test('boards go from 2×2 to 1000×1000', () => {
    expect(bodies(start(snake, { columns: 2, rows: 2, length: 1 }))).toBe('.. .@');
    expect(start(snake, { columns: 1000, rows: 1000 }).grid.free).toBe(1e6 - 4);
    expect(() => start(snake, { rows: 1 })).toThrow('rows must be an integer from 2 to 1000');
    expect(() => start(snake, { columns: 1001 })).toThrow('but is 1001');
  });
});
