import { advance, createGameStore, start, verifyReplay } from 'grid-arcade/engine';
import { expect, test } from 'vitest';
import { flyer } from '../../src/stories/own-games/flyer.js';
import { flyerPilot } from '../../src/stories/own-games/flyerPilot.js';

function playOut(input) {
  let frame = advance(start(flyer), { pressed: ['flap'] });
  while (!frame.status.outcome) frame = advance(frame, input);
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

test('left alone it dives into the ground', () => {
  const { state, sprites, events } = playOut({});
  expect(state.y).toBeGreaterThan(1250);
  expect(sprites.at(-1).rotation).toBeGreaterThan(45);
  expect(events).toMatchObject([{ type: 'die' }]);
});

test('it cannot fly over a gate', () => {
  expect(playOut({ pressed: ['flap'] }).status).toMatchObject({ scores: [0], outcome: 'lost' });
});

test.each([{ seed: 1 }, { seed: 2, gap: 380, rows: 20 }, { seed: 3, columns: 30, rows: 9 }])(
  'every gap can be reached, sprites do not pile up, and the flight verifies: %j',
  (options) => {
    const store = createGameStore(flyer, options);
    for (let tick = 0; tick < 5000; tick++) store.step([flyerPilot]);
    const { status, sprites } = store.getState().frame;
    expect(status.outcome).toBeUndefined();
    expect(status.scores[0]).toBeGreaterThan(40);
    expect(sprites.length).toBeLessThan(50);
    expect(verifyReplay(store.getReplay(), { game: flyer, options }).scores).toEqual(status.scores);
  },
);
