import { readdirSync, readFileSync } from 'node:fs';
import { printProfile } from './trace.js';

/** Linux counts each thread's CPU in nanoseconds; the protocol rounds a process's to 10 ms. */
function threadTimes({ id, cpuTime }) {
  try {
    return readdirSync(`/proc/${id}/task`).map((thread) => {
      const [ns] = readFileSync(`/proc/${id}/task/${thread}/schedstat`, 'utf8').split(' ');
      return [`thread ${thread}`, ns / 1e6];
    });
  } catch {
    return [[`process ${id}`, cpuTime * 1000]];
  }
}

async function browserTimes({ system }) {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return new Map(processInfo.flatMap(threadTimes));
}

async function pageTimes({ session, probe }) {
  const [{ metrics }, ticks] = await Promise.all([
    session.send('Performance.getMetrics'),
    probe('ticks'),
  ]);
  const metric = (wanted) => metrics.find(({ name }) => name === wanted).value;
  return { main: metric('TaskDuration') * 1000, seconds: metric('Timestamp'), ticks };
}

/**
 * What passes while `work` runs: seconds, ticks, and milliseconds of CPU on the page's main thread
 * and in all the browser's processes. With `profile`, it also prints where the main thread's went.
 */
export async function measureCpu(tab, work, profile) {
  if (profile) return printProfile(tab, () => measureCpu(tab, work));
  const browserBefore = await browserTimes(tab);
  const before = await pageTimes(tab);
  const result = await work();
  const after = await pageTimes(tab);
  let all = 0;
  for (const [key, ms] of await browserTimes(tab)) all += ms - (browserBefore.get(key) ?? ms);
  return {
    ...result,
    seconds: after.seconds - before.seconds,
    ticks: after.ticks - before.ticks,
    main: after.main - before.main,
    all,
  };
}
