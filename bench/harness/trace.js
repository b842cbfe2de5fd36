import { fixed, table } from './table.js';

export const TIMELINE = [
  'devtools.timeline',
  'disabled-by-default-devtools.timeline',
  'disabled-by-default-devtools.timeline.frame',
];

const PROFILE = [...TIMELINE, 'blink', 'blink.animations', 'cc', 'v8', 'v8.execute'];
const PROFILE_ROWS = 25;

/** Runs `work`, and returns its result with the trace events of these categories, in order. */
export async function trace({ browser, page }, categories, work) {
  let result, recording;
  await browser.startTracing(page, { categories });
  try {
    result = await work();
  } finally {
    recording = await browser.stopTracing();
  }
  const events = JSON.parse(recording).traceEvents;
  return { result, events: events.sort((a, b) => a.ts - b.ts || b.dur - a.dur) };
}

/** The events of the traced page's main thread. */
export function onMainThread(events) {
  const { frames } = events.find(({ name }) => name === 'TracingStartedInBrowser').args.data;
  const { tid } = events.find(
    ({ pid, args }) => pid === frames[0].processId && args?.name === 'CrRendererMain',
  );
  return events.filter((event) => event.pid === frames[0].processId && event.tid === tid);
}

/** For each name: how often it ran, and its CPU in ms without that of the events within it. */
function sumByName(events) {
  const sums = new Map();
  const open = [];
  for (const { name, ts, dur, tdur = 0 } of events.filter(({ ph }) => ph === 'X')) {
    while (open.length && open.at(-1).end <= ts) open.pop();
    if (!sums.has(name)) sums.set(name, { name, count: 0, ms: 0 });
    const sum = sums.get(name);
    sum.count++;
    sum.ms += tdur / 1000;
    if (open.length) open.at(-1).sum.ms -= tdur / 1000;
    open.push({ sum, end: ts + dur });
  }
  return [...sums.values()].sort((a, b) => b.ms - a.ms);
}

/** Runs `work`, prints where the main thread spent its time, and returns the result. */
export async function printProfile(tab, work) {
  const { result, events } = await trace(tab, PROFILE, work);
  const sums = sumByName(onMainThread(events));
  const total = sums.reduce((sum, { ms }) => sum + ms, 0);
  const rows = sums
    .slice(0, PROFILE_ROWS)
    .map(({ name, count, ms }) => [name, count, fixed(ms), `${fixed((100 * ms) / total, 0)}%`]);
  const caption = `Main thread under tracing: ${fixed(total)} ms in ${result.ticks} ticks`;
  console.log(table(caption, ['event', 'times', 'own ms', 'share'], rows));
  return result;
}
