import {
  advance,
  createGameStore,
  plane,
  planePilot,
  start,
  verifyReplay,
} from 'grid-arcade/engine';
import { expect, it } from 'vitest';
import { against, run, spritesOf, withState } from './play.js';

const squad = (fields) => ({ waves: [{ squads: [{}] }, { squads: [{}, fields] }] });
const images = (count) =>
  Array.from({ length: count }, (_, i) => ({ squads: [{}], image: `/${i}` }));

it.each([
  [{ waves: 'many' }, 'Option waves must be a list, but is "many".'],
  [{ waves: [] }, 'Option waves.length must be from 1 to 100, but is 0.'],
  [{ waves: Array(1e9) }, 'waves.length must be from 1 to 100'],
  [{ waves: Array(1) }, 'waves[0] must be an object, but is undefined.'],
  [{ waves: [{}] }, 'waves[0].squads must be a list'],
  [{ waves: [{ squads: Array(9).fill({}) }] }, 'waves[0].squads.length must be from 1 to 8'],
  [squad(null), 'waves[1].squads[1] must be an object, but is null.'],
  [squad({ kind: 'toString' }), 'waves[1].squads[1].kind must be one of "scout"'],
  [squad({ count: 17 }), 'waves[1].squads[1].count must be an integer from 1 to 16, but is 17.'],
  [squad({ colour: 'red' }), 'waves[1].squads[1].colour, given as "red", is unknown'],
  [squad({ image: 3 }), "waves[1].squads[1].image must be an image's URL, but is 3."],
  [squad({ image: '/a', slot: 2 }), 'waves[1].squads[1].image must be left out of a squad'],
  [{ waves: images(9) }, 'waves[8].image must be one of at most 8 different images'],
  [{ enemies: { tank: { health: 0 } } }, 'Option enemies.tank.health must be an integer from 1'],
  [{ enemies: { tank: { attacks: ['x'] } } }, 'enemies.tank.attacks[0] must be one of'],
  [{ powerUps: [] }, 'Option powerUps must be an object, but is a list.'],
  [{ columns: 2 }, 'Option columns must be at least 8, to hold the carrier, but is 2.'],
  [{ rows: 9 }, 'Option rows must be at least 10'],
])('names the path of bad options (%#)', (options, message) => {
  expect(() => start(plane, options)).toThrow(message);
});

it('changes one number of a group, and keeps the rest', () => {
  const usual = start(plane).options.enemies;
  const { enemies } = start(plane, { enemies: { tank: { health: 1, points: undefined } } }).options;
  expect(enemies).toEqual({ ...usual, tank: { ...usual.tank, health: 1 } });
});

it('keeps a slot for each image, and no URL', () => {
  const squads = [{ slot: 1 }, {}, { image: '/b.png' }, { image: '/a.png' }];
  const frame = run(against({}, { waves: [{ image: '/a.png', squads }] }), 90);
  expect(['slot1', 'slot2', 'slot3'].map((tile) => spritesOf(frame, tile).length)).toEqual([
    1, 2, 1,
  ]);
  expect(JSON.stringify([frame.options, frame.state])).not.toContain('.png');
});

it('repeats the waves from repeatFrom', () => {
  const waves = ['scout', 'dart', 'tank'].map((kind) => ({ squads: [{ kind }] }));
  const first = against({}, { waves, repeatFrom: 2 });
  const kindAfter = (wave) =>
    advance(withState(first, { wave, enemies: [] })).state.enemies[0].kind;
  expect([0, 1, 2, 3, 4].map(kindAfter)).toEqual(['scout', 'dart', 'tank', 'dart', 'tank']);
});

it.each([
  { preset: 'arcade' },
  { preset: 'console' },
  { preset: 'laser' },
  { difficulty: 'hard', waves: images(3), powerUps: { odds: { life: 0 } } },
])('starts the same game from its resolved options as JSON (%#)', (given) => {
  const first = start(plane, { ...given, seed: 3 });
  const again = start(plane, { ...JSON.parse(JSON.stringify(first.options)), seed: 3 });
  expect(again.options).toStrictEqual(first.options);
  expect(run(again, 600, planePilot()).state).toEqual(run(first, 600, planePilot()).state);
});

it('verifies a replay against the waves that the site has, images and all', () => {
  const options = { waves: images(3), goal: 30, seed: 1 };
  const store = createGameStore(plane, options);
  for (let tick = 0; tick < 2000; tick++) store.step([planePilot()]);
  expect(verifyReplay(JSON.stringify(store.getReplay()), { game: plane, options })).toMatchObject({
    ok: true,
    outcome: 'won',
    scores: store.getState().frame.status.scores,
  });
});
