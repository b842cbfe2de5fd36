import fc from 'fast-check';
import {
  advance,
  createGameStore,
  drop,
  dropPilot,
  start,
  toText,
  verifyReplay,
} from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { withState } from './withState.js';

const SMALL = { columns: 7, rows: 9 };

/** A game in which only one thing falls, and reaches the rim on tick 10. The basket is at 350. */
function falling(tile, x, parts = {}, options = {}) {
  const last = { x, due: 1e6, count: 0, way: 1 };
  const game = withState(drop, { falling: [{ id: 1, tile, x, born: 0, due: 10 }], last, ...parts });
  return start(game, { ...SMALL, ...options });
}

function untilEvent(frame, input) {
  do frame = advance(frame, input);
  while (!frame.events.length);
  return frame;
}

function playOut(options, pilot) {
  const events = [];
  let frame = start(drop, options);
  while (!frame.status.outcome) {
    frame = advance(frame, pilot(frame, 0));
    events.push(...frame.events);
  }
  return { frame, count: (type) => events.filter((event) => event.type === type).length };
}

test('a good falls, and the basket that is moved under it catches it', () => {
  let frame = falling('item', 150);
  for (let tick = 0; tick < 6; tick++) frame = advance(frame, { held: ['left'] });
  // prettier-ignore
  expect(toText(frame).split('\n')).toEqual([
    '.......',
    '.......',
    '.o.....',
    '.......',
    '.......',
    '.UUU...',
    '.UUU...',
    '.UUU...',
    '.......',
  ]);
  frame = untilEvent(frame, { held: ['left'] });
  expect(frame.events).toMatchObject([{ type: 'catch', points: 10 }]);
  expect(toText(frame)).not.toContain('o');
});

test.each([
  ['a catch at the rim', 'item', 490, 0, 10],
  ['a catch in the middle', 'item', 350, 0, 12],
  ['a rare good', 'rare', 490, 0, 50],
  ['the sixth catch in a row', 'item', 490, 5, 20],
  ['the longest streak', 'item', 490, 99, 50],
])('%s has its points', (_, tile, x, streak, points) => {
  expect(untilEvent(falling(tile, x, { streak })).status.scores).toEqual([points]);
});

test.each([
  ['a missed good ends the streak', 'item', 600, 'miss', 80, 1],
  ['a bomb ends it too, and costs points', 'bomb', 350, 'bomb', 30, 1],
  ['a bomb that only grazes the basket does nothing', 'bomb', 490, 'dud', 80, 2],
])('%s', (_, tile, x, type, score, combo) => {
  const { events, status } = untilEvent(falling(tile, x, { score: 80, streak: 7 }));
  expect([events[0].type, status.scores, status.stats.combo]).toEqual([type, [score], combo]);
});

test('a bomb takes no score below 0', () => {
  expect(untilEvent(falling('bomb', 350, { score: 20 })).status.scores).toEqual([0]);
});

test('the basket follows a finger quickly, and stays on the board', () => {
  let frame = start(drop);
  for (let tick = 0; tick < 7; tick++) frame = advance(frame, { target: { x: 999, y: 0 } });
  const { x, width, rotation } = frame.sprites.at(-1);
  expect(x + width).toBe(1000);
  expect(rotation).toBeGreaterThan(0);
});

test('a tap sends the basket all the way, until a key takes over', () => {
  const tapped = advance(start(drop), { target: { x: 200, y: 0 } });
  const after = (...inputs) =>
    [...inputs, ...Array(10).fill({})].reduce((frame, input) => advance(frame, input), tapped);
  expect(after().state.basket.x).toBe(200);
  expect(after({ held: ['right'] }).state.basket.x).toBe(446);
});

test('a round lasts a minute, and a goal wins it early or is missed', () => {
  expect(playOut({}, () => ({})).frame).toMatchObject({ tick: 3600, status: { outcome: 'won' } });
  const { frame } = playOut({ goal: 100 }, dropPilot());
  expect([frame.status.outcome, frame.tick < 600]).toEqual(['won', true]);
  expect(playOut({ goal: 9000, timeLimit: 10 }, dropPilot()).frame.status.outcome).toBe('lost');
});

test('the keys alone reach every good and touch no bomb, under any options', () => {
  const options = fc.record({
    seed: fc.nat(),
    columns: fc.integer({ min: 7, max: 30 }),
    rows: fc.integer({ min: 9, max: 24 }),
    pace: fc.integer({ min: 50, max: 150 }),
  });
  const property = fc.property(options, (given) => {
    const { frame, count } = playOut({ ...given, timeLimit: 25, bombs: 100 }, dropPilot());
    expect([count('miss'), count('bomb')]).toEqual([0, 0]);
    expect(frame.state.caught).toBe(frame.state.last.count);
    expect(count('dud')).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('every seed has as many goods, and as many rare ones', () => {
  const counts = [1, 2, 3].map((seed) => {
    const { count } = playOut({ seed }, dropPilot());
    return [count('catch'), count('rare')];
  });
  expect(counts).toEqual(Array(3).fill([116, 8]));
});

test('a dragged game verifies', () => {
  const options = { seed: 4, timeLimit: 10 };
  const store = createGameStore(drop, options);
  const sweep = ({ tick }) => ({ target: { x: (tick * 7) % 1000, y: 1200 } });
  while (store.getState().phase !== 'over') store.step([sweep]);
  const { scores } = store.getState().frame.status;
  expect(scores[0]).toBeGreaterThan(0);
  expect(verifyReplay(store.getReplay(), { game: drop, options })).toMatchObject({
    ok: true,
    scores,
  });
});
