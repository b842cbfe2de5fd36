import { setTimeout as sleep } from 'node:timers/promises';

const GAP_MS = 5;

export async function time(run) {
  const begin = performance.now();
  await run();
  return performance.now() - begin;
}

export function middleAndWorst(times) {
  const sorted = times.toSorted((a, b) => a - b);
  return [sorted[sorted.length >> 1], sorted.at(-1)];
}

/** How long others wait for an answer, from when they would have asked, while `work` is done. */
export async function waitsDuring(ask, work) {
  let isDone = false;
  const waits = [];
  async function askOn() {
    while (!isDone) waits.push((await time(() => sleep(GAP_MS).then(ask))) - GAP_MS);
  }
  await Promise.all([askOn(), work().finally(() => (isDone = true))]);
  return middleAndWorst(waits);
}
