import { fixed, table } from '../harness/table.js';

export const rounds = 1;

const HOUR_MS = 3_600_000;

/** What a small integer takes in an array in Chromium, before the array's spare room. */
const NUMBER_BYTES = 4;

export const cases = ['canvas', 'dom'].map((renderer) => ({
  name: `snake 64x48 ${renderer}`,
  page: 'kit/snake.jsx',
  props: { renderer, columns: 64, rows: 48, edges: 'wrap', tickMs: 100, autoStart: false },
}));

async function weigh({ session, probe }) {
  const replay = NUMBER_BYTES * (await probe('replayNumbers'));
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize } = await session.send('Runtime.getHeapUsage');
  const { nodes } = await session.send('Memory.getDOMCounters');
  return { heap: usedSize, replay, nodes, ticks: await probe('ticks') };
}

export async function measure({ props }, _, tab) {
  const ticks = Math.round(HOUR_MS / props.tickMs);
  // A first hour warms up, so that compiled code and caches do not count as growth.
  await tab.probe('step', ticks);
  const before = await weigh(tab);
  await tab.probe('step', ticks);
  const after = await weigh(tab);
  const growth = Object.fromEntries(
    Object.keys(after).map((key) => [key, after[key] - before[key]]),
  );
  if (growth.ticks !== ticks) throw new Error(`The game ended after ${growth.ticks} ticks.`);
  return growth;
}

export const report = (results) =>
  table(
    'Growth over an hour of play (target: only the replay)',
    ['', 'ticks', 'heap, kB', 'the replay, kB', 'DOM nodes'],
    results.map(({ name, ticks, heap, replay, nodes }) => [
      name,
      ...[ticks, heap / 1000, replay / 1000, nodes].map((figure) => fixed(figure, 0)),
    ]),
  );
