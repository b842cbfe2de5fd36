import { snake, start } from '../../dist/engine/index.js';
import { measureCpu } from '../harness/cpu.js';
import { fixed, sizeName, table } from '../harness/table.js';

const board = (columns, rows, length) => ({ columns, rows, length });

const USUAL_AND_TENFOLD = [board(20, 20, 3), board(200, 200, 10_000)];
const SNAKES = {
  canvas: [...USUAL_AND_TENFOLD, board(1000, 1000, 100_000)],
  dom: [...USUAL_AND_TENFOLD, board(500, 500, 25_000)],
};

const FULL_DOODLES = [board(64, 48), board(200, 152)];

/** Each is a verb of the page's probe, with its values. They run in this order. */
const JOBS = {
  resize: ['resize', 480],
  theme: ['changeTheme'],
  restart: ['command', 'restart'],
};

const pageCase = (game, renderer, size, more) => ({
  name: `${game} ${renderer} ${sizeName(size)}`,
  page: `kit/${game}.jsx`,
  props: { ...size, renderer, later: true, autoStart: false },
  ...more,
});

export const cases = [
  ...Object.entries(SNAKES).flatMap(([renderer, sizes]) => [
    ...sizes.map((size) => pageCase('snake', renderer, size)),
    ...FULL_DOODLES.map((size) => pageCase('doodle', renderer, size, { fill: true })),
  ]),
  ...[20, 200, 1000].map((side) => ({ name: `level ${sizeName(board(side, side))}`, side })),
];

/** A level with walls strewn at random, but for the row in which the snake starts. */
function levelOf(side) {
  const strewn = () => Array.from({ length: side }, () => (Math.random() < 0.1 ? '#' : '.'));
  const rows = Array.from({ length: side }, () => strewn().join(''));
  return rows.with(side >> 1, '.oo@'.padEnd(side, '.')).join('\n');
}

function timeLevel(side) {
  const level = levelOf(side);
  const began = performance.now();
  start(snake, { level });
  return { parse: performance.now() - began };
}

export async function measure({ side, fill, props }, { profile }, tab) {
  if (side) return timeLevel(side);
  async function time(name, job) {
    if (profile) console.log(`#### ${name}\n`);
    return (await measureCpu(tab, () => tab.probe(...job), profile)).main;
  }

  const times = { mount: await time('mount', ['render']) };
  if (fill) {
    await tab.probe('step', props.columns * props.rows);
    if (await tab.probe('freeCells')) throw new Error('The board is not full.');
  }
  for (const [name, job] of Object.entries(JOBS)) times[name] = await time(name, job);
  if (!(await tab.probe('running'))) throw new Error('The game did not restart.');
  return times;
}

export function report(results) {
  const jobs = ['mount', ...Object.keys(JOBS)];
  const rows = (figures) =>
    results
      .filter((result) => figures[0] in result)
      .map((result) => [result.name, ...figures.map((name) => fixed(result[name], 1))]);
  return [
    table('Large jobs, in ms of main-thread CPU until painted', ['', ...jobs], rows(jobs)),
    table('Starting a game from a level, in Node', ['', 'ms'], rows(['parse'])),
  ].join('\n');
}
