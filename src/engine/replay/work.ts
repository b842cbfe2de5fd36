/**
 * A long job in short steps, between which a page or a server can do other things. One step plays
 * one dear tick or a few quick ones, or does one stage of opening a replay.
 * To give the job up, take no further step.
 */
export type Work<Result> = Generator<void, Result, void>;

/** Does all that is left of a job, at once. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}

/** Starts a stopwatch, and returns what reads it in milliseconds. */
export function stopwatch(): () => number {
  // eslint-disable-next-line no-restricted-globals -- it paces the work, and no rule sees it
  const { now } = Date;
  const began = now();
  // The clock may be set back meanwhile.
  return () => Math.abs(now() - began);
}

/** Takes steps, at least one, for about `ms` milliseconds. Call it again until it is `done`. */
export function workFor<Result>(work: Work<Result>, ms: number): IteratorResult<void, Result> {
  const elapsed = stopwatch();
  for (;;) {
    const step = work.next();
    if (step.done || elapsed() >= ms) return step;
  }
}
