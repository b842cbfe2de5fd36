import { workFor, type Work } from '../engine/replay/work.js';
import { after, type Stop } from './lifetime.js';

/** Long work gives way to the page after this long. */
const SLICE_MS = 8;

/** Does a long job to its end a slice at a time, the first one at once. */
export function runInSlices<Result>(
  work: Work<Result>,
  onDone: (result: Result) => void,
  onError: (error: unknown) => void,
): Stop {
  let stop: Stop | undefined;

  function slice() {
    try {
      const step = workFor(work, SLICE_MS);
      if (step.done) onDone(step.value);
      else stop = after(0, slice);
    } catch (error) {
      onError(error);
    }
  }

  slice();
  return () => stop?.();
}
