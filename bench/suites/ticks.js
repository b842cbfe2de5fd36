import { writeFileSync } from 'node:fs';
import { drawChart } from '../harness/chart.js';
import { fixed, ratio, sizeName, table } from '../harness/table.js';
import { watchPlay } from '../harness/watch.js';
import { BOARDS, SIZES } from './tickCases.js';

export { cases } from './tickCases.js';

/** There are many cases, and most lie far apart. The suite `floors` takes the close ones more often. */
export const rounds = 1;

export async function measure(_, settings, tab) {
  await tab.probe('warmUp');
  const { main, all, ticks } = await watchPlay(tab, settings);
  return { main: main / ticks, all: all / ticks };
}

/** One row an entrant, with its figure at each size. */
const rowsOf = (results, figure) =>
  Object.entries(BOARDS)
    .flatMap(([board, entrants]) => entrants.map(({ label, role }) => ({ board, label, role })))
    .map((row) => {
      const own = results.filter(({ board, label }) => board === row.board && label === row.label);
      return { ...row, values: SIZES.map((size) => own.find((r) => r.size === size)?.[figure]) };
    })
    .filter(({ values }) => values.some(Number.isFinite));

const figureTable = (caption, rows) =>
  table(
    caption,
    ['board', '', ...SIZES.map(sizeName)],
    rows.map(({ board, label, values }) => [board, label, ...values.map((ms) => fixed(ms))]),
  );

function targetTable(rows) {
  /** At each size, the least among the entrants of a role, on one board or on any. */
  const best = (role, board) => {
    const found = rows.filter((row) => row.role === role && row.board === (board ?? row.board));
    const at = (i) => found.map(({ values }) => values[i]).filter(Number.isFinite);
    return SIZES.map((_, i) => (at(i).length ? Math.min(...at(i)) : NaN));
  };
  const row = (what, target, ours, theirs, limits) => [
    what,
    target,
    ...ours.map((ms, i) => ratio(ms / theirs[i], limits[i])),
  ];
  const [canvas, dom] = [best('kit', 'canvas'), best('kit', 'DOM')];
  const everywhere = (most) => SIZES.map(() => most);
  const half = '0.5× at the larger sizes';
  const halves = [Infinity, 0.5, 0.5];
  return table(
    'Ratios of main-thread CPU a tick, with `smooth={false}`',
    ['', 'at most', ...SIZES.map(sizeName)],
    [
      row('canvas ÷ floor', '1.25×', canvas, best('floor', 'canvas'), everywhere(1.25)),
      row('canvas ÷ best React peer', half, canvas, best('peer'), halves),
      row('canvas ÷ itself at 20×20', '1.5×', canvas, everywhere(canvas[0]), everywhere(1.5)),
      row('DOM ÷ floor', '1.25×', dom, best('floor', 'DOM'), everywhere(1.25)),
      row('DOM ÷ best DOM peer', half, dom, best('peer', 'DOM'), halves),
    ],
  );
}

export function report(results, { chart }) {
  const rows = rowsOf(results, 'main');
  const caption = 'Main-thread CPU a tick, in ms';
  if (chart) writeFileSync(chart, drawChart(caption, SIZES.map(sizeName), rows));
  return [
    figureTable(caption, rows),
    targetTable(rows),
    figureTable('CPU of all browser processes a tick, in ms', rowsOf(results, 'all')),
  ].join('\n');
}
