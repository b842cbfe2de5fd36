import fc from 'fast-check';
import { advance, defineGame, start, toText } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { bricks } from '../../src/stories/own-games/bricks.js';

test('a served ball breaks the brick that it meets', () => {
  let frame = start(bricks, { columns: 8, rows: 9, seed: 1 });
  expect(toText(frame).split('\n')).toEqual([
    '........',
    '........',
    '====??==',
    '========',
    '==??====',
    '........',
    '....o...',
    '..----..',
    '........',
  ]);
  frame = advance(frame, { pressed: ['serve'] });
  while (!frame.events.length) frame = advance(frame);
  expect(toText(frame).split('\n').slice(4, 6)).toEqual(['==..====', '...o....']);
  expect(frame.status.scores).toEqual([10]);
});

/** An 8×8 game with these rows of bricks at its top, and these changes to its state. */
function scene(rows, changes) {
  const init = (context) => {
    const state = bricks.init(context);
    const tileOf = (glyph) => Object.keys(bricks.tiles).find((t) => bricks.tiles[t] === glyph);
    for (let y = 0; y < 8; y++) {
      for (let x = 0; x < 8; x++) context.grid.set(x, y, tileOf(rows[y]?.[x]));
    }
    return { ...state, ids: 9, ...changes };
  };
  return start(defineGame({ ...bricks, init }), { columns: 8, rows: 8 });
}
const ball = (x, y, dx, dy) => ({ balls: [{ id: 1, x, y, dx, dy }] });
const row = (frame, y) => toText(frame).split('\n')[y];

function until(type, frame, input = {}) {
  for (let tick = 0; tick < 500; tick++) {
    frame = advance(frame, input);
    if (frame.events.some((event) => event.type === type)) return frame;
  }
  throw new Error(`No ${type} in\n${toText(frame)}`);
}

test('the paddle follows keys and a finger, and stays on the board', () => {
  let frame = scene(['==']);
  for (let tick = 0; tick < 20; tick++) frame = advance(frame, { held: ['left'] });
  expect(row(frame, 6)).toBe('----....');
  expect(row(advance(frame, { target: { x: 500, y: 0 } }), 6)).toBe('...----.');
  expect(row(advance(frame, { target: { x: 9000, y: 0 } }), 6)).toBe('....----');
});

test('the ball leaves the paddle towards the side that it met', () => {
  const dxAt = (x) => until('bounce', scene(['=='], ball(x, 400, 0, 20))).state.balls[0].dx;
  expect([250, 400, 550].map(dxAt).map(Math.sign)).toEqual([-1, 0, 1]);
});

test('a tough brick takes two hits', () => {
  const once = until('hit', scene(['==..##'], ball(400, 400, 0, -20)));
  expect(row(once, 0)).toBe('==..==..');
  expect(row(until('hit', once), 0)).toBe('==......');
});

test('each hit before the paddle is worth ten more', () => {
  const frame = scene(['==..==', '', '', '....=='], ball(450, 200, 0, -20));
  expect(until('hit', until('hit', frame)).status.scores).toEqual([30]);
});

test('a prize drops a gift, which becomes two more balls', () => {
  const hit = until('hit', scene(['==..??'], ball(400, 400, 0, -20)));
  expect(hit.sprites.map(({ tile }) => tile)).toEqual(['paddle', 'gift', 'ball']);
  expect(until('gift', hit).state.balls).toHaveLength(3);
});

test('a missed ball costs a life, and the last life the game', () => {
  const miss = (lives) => until('die', scene(['=='], { ...ball(50, 400, 0, 20), lives })).status;
  expect(miss(2)).toMatchObject({ stats: { lives: 1 }, outcome: undefined });
  expect(miss(1).outcome).toBe('lost');
});

test('the last brick brings the next wall, and the last wall wins', () => {
  const clear = (level) => until('win', scene(['....=='], { ...ball(400, 400, 0, -20), level }));
  expect([2, 3, 4].map((y) => row(clear(0), y))).toEqual(['......##', '....==??', '..======']);
  expect(clear(2).status.outcome).toBe('won');
});

test('a player who keeps under the ball wins, and no ball leaves by a side or the top', () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      let frame = start(bricks, { seed });
      while (!frame.status.outcome && frame.tick < 30_000) {
        const [lowest] = frame.state.balls.toSorted((a, b) => b.y - a.y);
        const x = (lowest?.x ?? 900) + (frame.tick % 7) * 50 - 150;
        frame = advance(frame, { pressed: ['serve'], target: { x, y: 0 } });
        if (frame.state.balls.some(({ x, y }) => x < 0 || x > 1800 || y < 0)) return false;
      }
      return frame.status.outcome === 'won';
    }),
    { seed: 1, numRuns: 5 },
  );
});
