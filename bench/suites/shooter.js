import { cpuFigures, cpuTable, ratioRows, ratioTable } from '../harness/pairs.js';
import { watchPlay } from '../harness/watch.js';
import { HEAVY, LIGHT } from '../loads.js';
import { CROWDED_PLANE } from '../players.js';

/** Each load's options for the kit, and the sprites that stand for it on the floor. */
const LOADS = { 'default waves': [{}, LIGHT], '300 sprites': [CROWDED_PLANE, HEAVY] };

/** At sixty frames a second, code is compiled after about this long. */
const LEAST_WARM_UP_MS = 3000;

export const cases = Object.entries(LOADS).flatMap(([load, [options, sprites]]) => [
  { name: `${load}, grid-arcade`, page: 'kit/plane.jsx', props: { ...options, width: 420 } },
  { name: `${load}, Phaser`, page: 'peers/phaser-shooter.js', props: options },
  { name: `${load}, floor`, page: 'floors/sprites.js', props: sprites },
]);

export async function measure(_, settings, tab) {
  const warmUp = Math.max(settings.warmUp, LEAST_WARM_UP_MS);
  return cpuFigures(await watchPlay(tab, { ...settings, warmUp }));
}

export function report(results) {
  const rows = Object.keys(LOADS).flatMap((load) => {
    const of = (entrant) => results.find(({ name }) => name === `${load}, ${entrant}`);
    return [
      ...ratioRows(`${load} ÷ Phaser`, of('grid-arcade'), of('Phaser'), { main: 0.5, all: 1 }),
      ...ratioRows(`${load} ÷ floor`, of('grid-arcade'), of('floor'), {}),
    ];
  });
  const caption = 'The shooter at 420×640, with its world and all effects';
  return [cpuTable(caption, 'frame', results), ratioTable(rows)].join('\n');
}
