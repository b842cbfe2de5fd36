import { setTimeout as sleep } from 'node:timers/promises';
import { fixed, judged, table } from '../harness/table.js';
import { onMainThread, trace } from '../harness/trace.js';

const THROTTLING = 4;
const LONG_MS = 50;
const MOST_BLOCKING_MS = 100;
/** The last effects and the result's screen come after the last tick. */
const AFTERMATH_MS = 2000;
const GIVE_UP_MS = 120_000;
const PHONE = { width: 390, height: 750 };

/** Each is rendered as a site would: `flushSync` would join React's tasks into one. */
export const cases = [
  ...['snake', 'plane'].map((game) => ({
    name: game,
    page: 'kit/wholeGame.jsx',
    props: { game, width: 390, later: true, atOnce: false },
  })),
  { name: 'React with no game', page: 'floors/react.jsx' },
  { name: 'script tag, until ready', page: 'script', isApp: true, viewport: PHONE },
];

async function loadScript({ page, url }) {
  await page.goto(url);
  await sleep(AFTERMATH_MS);
}

async function playToTheEnd({ probe }) {
  await probe('render');
  const began = performance.now();
  while ((await probe('phase')) !== 'over') {
    if (performance.now() - began > GIVE_UP_MS) throw new Error('The game did not end.');
    await sleep(500);
  }
  await sleep(AFTERMATH_MS);
}

export async function measure({ isApp }, __, tab) {
  // The site's empty page puts the tab in the process that the trace follows.
  if (isApp) await tab.page.goto(new URL('..', tab.url).href);
  await tab.session.send('Emulation.setCPUThrottlingRate', { rate: THROTTLING });
  const { events } = await trace(tab, ['disabled-by-default-devtools.timeline'], () =>
    isApp ? loadScript(tab) : playToTheEnd(tab),
  );
  if (isApp) await tab.page.locator('.ga-board').waitFor();
  // In thread time, which counts the throttling but not the machine's other work.
  const tasks = onMainThread(events).flatMap(({ name, tdur = 0 }) =>
    name === 'RunTask' ? tdur / 1000 : [],
  );
  const [longest, second] = tasks.toSorted((a, b) => b - a);
  const long = tasks.filter((ms) => ms > LONG_MS);
  const blocking = long.reduce((sum, ms) => sum + ms - LONG_MS, 0);
  return { longest, second, long: long.length, blocking };
}

export const report = (results) =>
  table(
    `Tasks from mounting to the end of a default game, at ${THROTTLING}× CPU throttling`,
    ['', 'longest, ms', 'next', `over ${LONG_MS} ms`, `ms past that (at most ${MOST_BLOCKING_MS})`],
    results.map(({ name, longest, second, long, blocking }) => [
      name,
      fixed(longest, 0),
      fixed(second, 0),
      fixed(long, 0),
      judged(fixed(blocking, 0), blocking <= MOST_BLOCKING_MS),
    ]),
  );
