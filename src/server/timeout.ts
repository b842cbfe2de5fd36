/** How long a database or a function of the site may keep a request waiting. */
export const WAIT_MS = 5000;

/** What says that something gave no answer in time. */
class TimeoutError extends Error {}

/** How work and its timeout speak to each other. */
export interface Timeout {
  /** Says that long work is getting on, so that it does not time out. */
  keepAlive(this: void): void;
  /** Rejects when the time is up, so that work which is stuck can let go of what it holds. */
  timedOut: Promise<never>;
}

/**
 * Rejects once `work` has gone `ms` milliseconds without finishing or calling `keepAlive`. It cannot
 * stop the work. `who` begins the error's sentence.
 */
export async function withTimeout<Result>(
  ms: number,
  who: string,
  work: (timeout: Timeout) => Result | Promise<Result>,
): Promise<Result> {
  let dueAt = performance.now() + ms;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timedOut = new Promise<never>((_, reject) => {
    function check() {
      const leftMs = dueAt - performance.now();
      if (leftMs > 0) timer = setTimeout(check, leftMs);
      else reject(new TimeoutError(`${who} gave no answer in ${ms / 1000} seconds.`));
    }
    timer = setTimeout(check, ms);
  });
  const keepAlive = () => void (dueAt = performance.now() + ms);
  try {
    return await Promise.race([work({ keepAlive, timedOut }), timedOut]);
  } finally {
    clearTimeout(timer);
  }
}

/** Waits for some work, but for `ms` milliseconds at most. The work goes on, and must not reject. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  return withTimeout(ms, 'The work', () => work).then(
    () => {},
    () => {},
  );
}
