import { after, type Stop } from './lifetime.js';

/** Long work gives way to the page after this long. */
const SLICE_MS = 8;

/** Runs a generator to its end a slice at a time, the first one at once. */
export function runInSlices<Result>(
  work: Iterator<unknown, Result>,
  onDone: (result: Result) => void,
  onError: (error: unknown) => void,
): Stop {
  let stop: Stop | undefined;

  function slice() {
    const end = performance.now() + SLICE_MS;
    try {
      let step = work.next();
      while (!step.done && performance.now() < end) step = work.next();
      if (step.done) onDone(step.value);
      else stop = after(0, slice);
    } catch (error) {
      onError(error);
    }
  }

  slice();
  return () => stop?.();
}
