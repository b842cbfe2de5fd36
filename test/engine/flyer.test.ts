import fc from 'fast-check';
import {
  advance,
  createGameStore,
  flyer,
  flyerPilot,
  start,
  toText,
  verifyReplay,
} from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { withState } from './withState.js';

const FLAP = { pressed: ['flap'] };

/** A bird without its shield, just before the only gate. Its gap runs from 300 to 600. */
function beforeGate(parts) {
  const gates = [{ id: 1, x: 450, top: 300, bottom: 600 }];
  const game = withState(flyer, { tick: 1, shield: 0, gates, items: [], ...parts });
  return start(game, { columns: 7, rows: 10, gates: 1 });
}

function until(type, frame, pilot = () => ({})) {
  do frame = advance(frame, pilot(frame, 0));
  while (!frame.status.outcome && !frame.events.some((event) => event.type === type));
  return frame;
}

test('the bird hovers, with no clock, until a flap lifts it at once', () => {
  const store = createGameStore(flyer);
  store.start();
  expect(store.dueIn()).toBe(Infinity);
  store.press('flap');
  expect(store.getState().frame.sprites.at(-1).rotation).toBeLessThan(0);
  expect(store.dueIn()).toBeCloseTo(1000 / 60);
});

test('a gap is flown through, and its item collected', () => {
  const first = beforeGate({ y: 450, items: [{ id: 1, x: 450, y: 450 }] });
  // prettier-ignore
  expect(toText(first).split('\n')).toEqual([
    '....#..',
    '....#..',
    '....#..',
    '.......',
    '..>>o..',
    '..>>...',
    '....#..',
    '....#..',
    '~~~~~~~',
    '~~~~~~~',
  ]);
  const { status, state } = until('pass', first, flyerPilot());
  expect([state.streak, state.cleared, status.stats.lives]).toEqual([1, 1, 3]);
  expect(status.scores[0]).toBeGreaterThan(20);
});

test('a crash costs one life and the streak, and the gate gives way and no points', () => {
  let frame = until('hurt', beforeGate({ y: 100, streak: 9 }));
  expect(frame.status.stats).toMatchObject({ lives: 2, combo: 1 });
  while (!frame.state.passed) frame = advance(frame, FLAP);
  expect(toText(frame)).not.toContain('#');
  expect(frame.status).toMatchObject({ scores: [0], stats: { lives: 2 } });
});

test('a missed item ends the streak, and five in a row double the next', () => {
  const item = (y) => beforeGate({ y: 450, streak: 5, items: [{ id: 1, x: 380, y }] });
  expect(until('collect', item(450)).status.scores).toEqual([20]);
  const hold = ({ state }) => (state.y > 500 ? FLAP : {});
  expect(until('pass', item(100), hold).state.streak).toBe(0);
});

test('nothing that a player does costs a life in the first ten seconds', () => {
  const property = fc.property(fc.nat(), fc.integer({ min: 1, max: 700 }), (seed, every) => {
    let frame = start(flyer, { seed, lives: 1 });
    while (frame.tick < 599) frame = advance(frame, frame.tick % every ? {} : FLAP);
    expect(frame.status.stats.lives).toBe(1);
  });
  fc.assert(property, { seed: 1, numRuns: 15 });
});

test.each([
  ['left alone', {}],
  ['held at the ceiling', FLAP],
])('a bird that is %s loses its lives', (_, input) => {
  const { status, events } = until('die', advance(start(flyer), FLAP), () => input);
  expect([status.outcome, events.at(-1).type]).toEqual(['lost', 'die']);
});

test('every gap can be reached, and the finish comes after about a minute, under any options', () => {
  const options = fc.record({
    seed: fc.nat(),
    columns: fc.integer({ min: 7, max: 30 }),
    rows: fc.integer({ min: 10, max: 24 }),
    gap: fc.integer({ min: 320, max: 600 }),
  });
  const property = fc.property(options, (given) => {
    const { tick, state, events } = until('win', start(flyer, given), flyerPilot());
    expect(state).toMatchObject({ passed: 30, lives: 3 });
    expect(state.crashed).toBeUndefined();
    expect(events.at(-1)).toMatchObject({ type: 'win', points: 300 });
    expect(Math.round(tick / 60)).toBe(60);
  });
  fc.assert(property, { seed: 1, numRuns: 8 });
});

test('a goal wins at once, and a flight that ends short of it is lost', () => {
  const endOf = (options) => until('win', start(flyer, options), flyerPilot());
  expect(endOf({ goal: 30 })).toMatchObject({ status: { outcome: 'won' }, state: { passed: 0 } });
  expect(endOf({ goal: 9000, gates: 2 }).status.outcome).toBe('lost');
});

test('an endless flight piles up no sprites, and verifies', () => {
  const options = { preset: 'endless', seed: 2 };
  const store = createGameStore(flyer, options);
  const pilots = [flyerPilot()];
  for (let tick = 0; tick < 6000; tick++) store.step(pilots);
  const { status, sprites } = store.getState().frame;
  expect(status.outcome).toBeUndefined();
  expect(sprites.length).toBeLessThan(25);
  expect(verifyReplay(store.getReplay(), { game: flyer, options }).scores).toEqual(status.scores);
});
