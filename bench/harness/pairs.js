import { fixed, ratio, table } from './table.js';

/** The table of a suite whose cases have `main` in ms a tick and `all` in ms a second. */
export const cpuTable = (caption, tick, results) =>
  table(
    caption,
    ['', `${tick}s a second`, `main thread, ms a ${tick}`, 'all processes, ms a second'],
    results.map(({ name, rate, main, all }) => [name, fixed(rate, 0), fixed(main), fixed(all, 0)]),
  );

/** One case's figures divided by another's, against the most that each may be. Nothing if either did not run. */
export function ratioRows(what, ours, theirs, most) {
  if (!ours || !theirs) return [];
  const cell = (figure) => {
    const target = most[figure] ? ` (at most ${most[figure]})` : '';
    return ratio(ours[figure] / theirs[figure], most[figure] ?? Infinity) + target;
  };
  return [[what, cell('main'), cell('all')]];
}

export const ratioTable = (rows) => table('Ratios', ['', 'main thread', 'all processes'], rows);

/** The figures for those tables, from what `watchPlay` returns. */
export const cpuFigures = ({ main, all, ticks, seconds }) => ({
  main: main / ticks,
  all: all / seconds,
  rate: ticks / seconds,
});
