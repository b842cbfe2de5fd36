import { setTimeout as sleep } from 'node:timers/promises';
import { fixed, judged, table } from '../harness/table.js';
import { onMainThread, trace } from '../harness/trace.js';

const THROTTLING = 4;
const LONGEST_MS = 50;
/** The last effects and the result's screen come after the last tick. */
const AFTERMATH_MS = 2000;
const GIVE_UP_MS = 120_000;

/** Each is rendered as a site would: `flushSync` would join React's tasks into one. */
export const cases = [
  ...['snake', 'plane'].map((game) => ({
    name: game,
    page: 'kit/wholeGame.jsx',
    props: { game, width: 390, later: true, atOnce: false },
  })),
  { name: 'React with no game', page: 'floors/react.jsx' },
];

async function playToTheEnd({ probe }) {
  await probe('render');
  const began = performance.now();
  while ((await probe('phase')) !== 'over') {
    if (performance.now() - began > GIVE_UP_MS) throw new Error('The game did not end.');
    await sleep(500);
  }
  await sleep(AFTERMATH_MS);
}

export async function measure(_, __, tab) {
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const { events } = await trace(tab, ['disabled-by-default-devtools.timeline'], () =>
    playToTheEnd(tab),
  );
  // In thread time, which counts the throttling but not the machine's other work.
  const tasks = onMainThread(events).flatMap(({ name, tdur = 0 }) =>
    name === 'RunTask' ? tdur / 1000 : [],
  );
  const [longest, second] = tasks.toSorted((a, b) => b - a);
  return {
    longest,
    second,
    long: tasks.filter((ms) => ms > LONGEST_MS).length,
    ticks: await tab.probe('ticks'),
  };
}

export const report = (results) =>
  table(
    `Tasks from mounting to the end of a default game, at ${THROTTLING}× CPU throttling`,
    ['', 'ticks', `longest, ms (at most ${LONGEST_MS})`, 'next longest', `over ${LONGEST_MS} ms`],
    results.map(({ name, ticks, longest, second, long }) => [
      name,
      fixed(ticks, 0),
      judged(fixed(longest, 0), longest <= LONGEST_MS),
      fixed(second, 0),
      fixed(long, 0),
    ]),
  );
