/** How long a database or a function of the site may keep a request waiting. */
export const WAIT_MS = 5000;

/**
 * Rejects once `work` has gone `ms` milliseconds without finishing or calling `keepAlive`. It cannot
 * stop the work. `who` begins the error's sentence.
 */
export function withTimeout<Result>(
  ms: number,
  who: string,
  work: (keepAlive: () => void) => Result | Promise<Result>,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let dueAt = performance.now() + ms;
    let timer = setTimeout(check, ms);
    function check() {
      const leftMs = dueAt - performance.now();
      if (leftMs > 0) timer = setTimeout(check, leftMs);
      else reject(new Error(`${who} gave no answer in ${ms / 1000} seconds.`));
    }
    const keepAlive = () => void (dueAt = performance.now() + ms);
    new Promise<Result>((done) => done(work(keepAlive)))
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });
}

/** Waits for some work, but for `ms` milliseconds at most. The work goes on, and must not reject. */
export function waitAtMost(ms: number, work: Promise<unknown>): Promise<void> {
  return withTimeout(ms, 'The work', () => work).then(
    () => {},
    () => {},
  );
}
