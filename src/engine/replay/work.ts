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

/** Takes steps, at least one, for about `ms` milliseconds. Call it again until it is `done`. */
export function workFor<Result>(work: Work<Result>, ms: number): IteratorResult<void, Result> {
  const began = Date.now();
  for (;;) {
    const step = work.next();
    // The clock may be set back meanwhile.
    if (step.done || Math.abs(Date.now() - began) >= ms) return step;
  }
}
