import fc from 'fast-check';
import { advance, plane, start, toText } from 'grid-arcade/engine';
import { describe, expect, it } from 'vitest';
import { anyKeys, board, emits, FIRE, frames, run, RUNS, scriptOf, until } from './play.js';

const small = (preset = 'console') => start(plane, { preset, columns: 5, rows: 6 });

function find(frame, glyph) {
  const lines = board(frame);
  const y = lines.findIndex((line) => line.includes(glyph));
  return y < 0 ? undefined : [lines[y].indexOf(glyph), y];
}

describe('console', () => {
  const first = start(plane, { preset: 'console' });

  it('starts with the plane in the middle and the enemy above it', () => {
    expect([board(first).length, board(first)[0].length]).toEqual([20, 30]);
    expect(['*', '@', '|'].map((glyph) => find(first, glyph))).toEqual([
      [15, 10],
      [15, 0],
      undefined,
    ]);
    expect(first.status).toMatchObject({ scores: [0], tickMs: 50 });
    expect(Object.values(first.status.stats).filter((stat) => stat !== undefined)).toEqual([]);
  });

  it('fires into the cell above, and the bullet keeps its column', () => {
    const fired = advance(small(), FIRE);
    expect(board(fired)).toEqual(['..@..', '.....', '..|..', '..*..', '.....', '.....']);
    const moved = advance(fired, { pressed: ['left'] });
    expect(board(moved)).toEqual(['..@..', '..|..', '.....', '.*...', '.....', '.....']);
    expect(advance(moved).status.scores).toEqual([1]);
    expect(board(advance(moved))).toEqual(['.....', '.....', '.....', '.*...', '.....', '.....']);
  });

  it('takes the bullet back on a new press, and ignores a held fire', () => {
    const flying = run(advance(first, FIRE), 3, { held: ['fire'] });
    expect(find(flying, '|')).toEqual([15, 6]);
    expect(find(advance(flying, FIRE), '|')).toEqual([15, 9]);
  });

  it('moves on a press, and again from the third tick of holding', () => {
    const pressed = advance(first, { pressed: ['left'], held: ['left'] });
    const path = [pressed, ...frames(pressed, 4, { held: ['left'] })];
    expect(path.map((frame) => find(frame, '*')[0])).toEqual([14, 14, 13, 12, 11]);
    expect(find(advance(path[4], { pressed: ['left'], held: ['left'] }), '*')[0]).toBe(10);
  });

  it('cancels opposites, and keeps the axes apart', () => {
    expect(find(advance(first, { pressed: ['left', 'right', 'up'] }), '*')).toEqual([15, 9]);
  });

  it('lets the enemy escape at y = 21, and shows the next on tick 220', () => {
    expect([9, 10, 199].map((tick) => find(run(first, tick), '@')[1])).toEqual([0, 1, 19]);
    expect(find(run(first, 100), '*')).toEqual([15, 10]);
    expect(until(first, emits('escape')).tick).toBe(211);
    expect(find(run(first, 219), '@')).toBeUndefined();
    expect(find(run(first, 220), '@')[1]).toBe(0);
    expect(run(first, 220).status).toMatchObject({ scores: [0], outcome: undefined });
  });

  it('follows a drag a cell a tick, firing whenever no bullet flies', () => {
    const path = [...frames(first, 4, { target: { x: 1299, y: 1100 } })];
    expect(path.map((frame) => [...find(frame, '*'), ...find(frame, '|')])).toEqual([
      [14, 11, 14, 10],
      [13, 11, 14, 9],
      [12, 11, 14, 8],
      [12, 11, 14, 7],
    ]);
    expect(find(run(path[3], 8, { target: { x: 1299, y: 1100 } }), '|')).toEqual([12, 10]);
    expect(find(run(path[3], 8), '|')).toBeUndefined();
  });

  it('is won at the goal', () => {
    const frame = advance(start(plane, { preset: 'laser', goal: 1 }), FIRE);
    expect(frame.status).toMatchObject({ scores: [1], outcome: 'won' });
  });

  it('always hits with a well-aimed shot', () => {
    const shot = fc.property(fc.nat(70), fc.nat(9), (wait, down) => {
      const aimed = run(run(first, down, { pressed: ['down'] }), wait);
      expect(run(advance(aimed, FIRE), 20).status.scores).toEqual([1]);
    });
    fc.assert(shot, { ...RUNS, numRuns: 300 });
  });
});

describe('laser', () => {
  it('lights the column for one tick, and hits what is in it', () => {
    const lit = advance(small('laser'), FIRE);
    expect(board(lit)).toEqual(['..|..', '..|..', '..|..', '..*..', '.....', '.....']);
    expect(lit.status.scores).toEqual([1]);
    expect(find(advance(lit, { held: ['fire'] }), '|')).toBeUndefined();
  });

  it('misses an enemy beside or below the plane', () => {
    expect(advance(small('laser'), { pressed: ['left', 'fire'] }).status.scores).toEqual([0]);
    expect(advance(run(small('laser'), 40), FIRE).status.scores).toEqual([0]);
  });
});

/** The classic rules in whole cells. Only the random column of a new enemy is taken from the game. */
function model(columns, rows, laser) {
  const me = { x: columns >> 1, y: rows >> 1 };
  const held = { up: 0, right: 0, down: 0, left: 0 };
  let [enemy, bullet, score] = [{ x: me.x, y: 0 }, undefined, 0];
  return (input, frame) => {
    const respawn = () => (enemy = { x: undefined, y: -1 });
    const hitIf = (hit) => hit && enemy.y >= 0 && ((bullet = undefined), score++, respawn());
    const check = () => hitIf(bullet && bullet.x === enemy.x && bullet.y === enemy.y);
    if (bullet && --bullet.y < 0) bullet = undefined;
    check();
    if (enemy.y === rows + 1) respawn();
    if (frame.tick % 10 === 0) enemy.y++;
    if (enemy.y === 0) {
      const hitAt = frame.events.findLast(({ type }) => type === 'hit');
      enemy.x ??= ((frame.state.enemies[0] ?? hitAt).x - 50) / 100;
    }
    check();
    const go = (to) => {
      held[to] = input.held.includes(to) ? held[to] + 1 : 0;
      return +(input.pressed.includes(to) || held[to] >= 3);
    };
    me.x = Math.max(0, Math.min(columns - 1, me.x + go('right') - go('left')));
    me.y = Math.max(0, Math.min(rows - 1, me.y + go('down') - go('up')));
    const fired = input.pressed.includes('fire');
    if (fired && !laser) bullet = { x: me.x, y: me.y - 1 };
    check();
    hitIf(fired && laser && enemy.x === me.x && enemy.y < me.y);
    const glyph = (x, y) => {
      if (x === me.x && y === me.y) return '*';
      if (fired && laser ? x === me.x && y < me.y : x === bullet?.x && y === bullet.y) return '|';
      return x === enemy.x && y === enemy.y ? '@' : '.';
    };
    const line = (_, y) => Array.from({ length: columns }, (_, x) => glyph(x, y)).join('');
    return [Array.from({ length: rows }, line).join('\n'), score];
  };
}

it.each(['console', 'laser'])(
  '%s agrees with a plain model, to the cell and the tick',
  (preset) => {
    const [columns, rows] = [fc.integer({ min: 1, max: 4 }), fc.integer({ min: 2, max: 7 })];
    const agrees = (columns, rows, seed, script) => {
      const expected = model(columns, rows, preset === 'laser');
      let frame = start(plane, { preset, columns, rows, seed });
      for (const input of script) {
        frame = advance(frame, input);
        expect([toText(frame), frame.status.scores[0]]).toEqual(expected(input, frame));
      }
    };
    fc.assert(fc.property(columns, rows, fc.nat(), scriptOf(anyKeys, 6), agrees), {
      ...RUNS,
      numRuns: 200,
    });
  },
);
