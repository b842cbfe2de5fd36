import type { Stop } from '../lifetime.js';

const lockOf = (attempt: string) => `grid-arcade:attempt:${attempt}`;

/** Settles once the lock that this page gave up last is really free. */
let released: unknown;

/** Tells the other tabs that an attempt is being played here, until it is stopped or the page dies. */
export function holdAttempt(attempt: string): Stop {
  let release: Stop;
  const held = new Promise<void>((resolve) => (release = resolve));
  const lock = navigator.locks?.request(lockOf(attempt), () => held).catch(() => {});
  return () => {
    release();
    released = lock;
  };
}

/** Whether any tab is playing an attempt. A page without HTTPS has no locks, and cannot tell. */
export async function isBeingPlayed(attempt: string): Promise<boolean | undefined> {
  await released;
  const locks = await navigator.locks?.query().catch(() => undefined);
  return locks?.held?.some(({ name }) => name === lockOf(attempt));
}
