import { cpuFigures, cpuTable } from '../harness/pairs.js';
import { watchPlay } from '../harness/watch.js';
import { CROWDED_PLANE } from '../players.js';
import { GAME_IDS } from '../shortGames.js';

export const rounds = 1;

/** A snake on a phone, which follows the route for ever at one length. */
const SNAKE = { width: 390, tickMs: 100, edges: 'wrap', growth: 0 };
const CAMERA = { ...SNAKE, view: { columns: 20, rows: 20 } };

/** So slow that its sprites glide. */
const SLOWED = { width: 390, speed: 0.4 };

/** Each feature's page, and the props of a small and a large input. */
const FEATURES = {
  creature: ['snake', { 'length 3': SNAKE, 'length 60': { ...SNAKE, length: 60 } }],
  camera: [
    'snake',
    {
      '100×100, length 60': { ...CAMERA, columns: 100, rows: 100, length: 60 },
      '500×500, length 25,000': { ...CAMERA, columns: 500, rows: 500, length: 25_000 },
    },
  ],
  ghost: [
    'ghost',
    { 'two minutes': { ...SNAKE, minutes: 2 }, 'five hours': { ...SNAKE, minutes: 300 } },
  ],
  images: [
    'images',
    {
      '64 pixels': { ...SNAKE, length: 60, pixels: 64 },
      '2,048 pixels': { ...SNAKE, length: 60, pixels: 2048 },
    },
  ],
  'slowed shooter': [
    'plane',
    { 'default waves': SLOWED, '300 sprites': { ...SLOWED, ...CROWDED_PLANE } },
  ],
  turns: ['merge', { '4×4': { width: 390 }, '8×8': { width: 390, columns: 8, rows: 8 } }],
  element: ['element', { 'length 3': SNAKE, 'length 60': { ...SNAKE, length: 60 } }],
  ...Object.fromEntries(
    GAME_IDS.map((id) => [
      id,
      ['shortGame', { 'own art': { id }, '512-pixel images': { id, pixels: 512 } }],
    ]),
  ),
};

export const cases = Object.entries(FEATURES).flatMap(([feature, [page, inputs]]) =>
  ['canvas', 'dom'].flatMap((renderer) =>
    Object.entries(inputs).map(([input, props]) => ({
      name: `${feature}, ${renderer}, ${input}`,
      page: `kit/${page}.jsx`,
      props: { ...props, renderer },
    })),
  ),
);

export async function measure(_, settings, tab) {
  await tab.probe('warmUp');
  return cpuFigures(await watchPlay(tab, settings));
}

export const report = (results) => cpuTable('Features, 390 pixels wide', 'tick', results);
