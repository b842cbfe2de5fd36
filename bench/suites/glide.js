import { cpuFigures, cpuTable, ratioRows, ratioTable } from '../harness/pairs.js';
import { watchPlay } from '../harness/watch.js';

/** The one board and the one pace that snake-game-react has. */
const BOARD = { columns: 20, rows: 20, cellSize: 30, tickMs: 100 };

const kit = (renderer) => ({
  name: `grid-arcade ${renderer}`,
  page: 'kit/square.jsx',
  props: { ...BOARD, renderer },
});

export const cases = [
  kit('canvas'),
  kit('dom'),
  { name: 'Phaser', page: 'peers/phaser-snake.js', props: BOARD },
  { name: 'snake-game-react', page: 'peers/snake-game-react.jsx', props: { turns: true } },
];

export async function measure(_, settings, tab) {
  await tab.probe('warmUp');
  return cpuFigures(await watchPlay(tab, settings));
}

export function report(results) {
  const phaser = results.find(({ name }) => name === 'Phaser');
  const rows = results
    .filter(({ name }) => name.startsWith('grid-arcade'))
    .flatMap((ours) => ratioRows(`${ours.name} ÷ Phaser`, ours, phaser, { main: 0.5, all: 1 }));
  const caption = 'A gliding snake that turns on every sixth tick. snake-game-react only jumps';
  return [cpuTable(caption, 'tick', results), ratioTable(rows)].join('\n');
}
