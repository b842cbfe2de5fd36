import type { StoreApi } from 'zustand/vanilla';
import { sameValue } from '../engine/core/sameValue.js';

/** Undoes something that was set up. */
export type Stop = () => void;

/** A store that can be read and followed, but not written. */
export type Readable<State> = Pick<StoreApi<State>, 'getState' | 'getInitialState' | 'subscribe'>;

/** Several stops as one. */
export function stopAll(...stops: (Stop | undefined)[]): Stop {
  return () => stops.forEach((stop) => stop?.());
}

/** Runs a job after a delay, unless it is stopped first. */
export function after(ms: number, job: () => void): Stop {
  const timer = setTimeout(job, ms);
  return () => clearTimeout(timer);
}

/** A timer for one job. Setting it while it is set changes nothing, so many changes share one run. */
export function createTimer(job: () => unknown) {
  let stop: Stop | undefined;
  function clear() {
    stop?.();
    stop = undefined;
  }
  function fire() {
    clear();
    job();
  }
  return { clear, isSet: () => !!stop, set: (ms: number) => void (stop ??= after(ms, fire)) };
}

/** How long to wait before another try, after so many failures in a row: from a second to half a minute. */
export const retryDelay = (failures: number) => 1000 * 2 ** Math.min(failures - 1, 5);

/** A job that may cause itself to be called. Such a call waits until the running one has ended. */
export function withoutNesting(job: () => void): () => void {
  let isRunning = false;
  let isDue = false;
  return () => {
    isDue = true;
    if (isRunning) return;
    isRunning = true;
    try {
      while (isDue) {
        isDue = false;
        job();
      }
    } finally {
      isRunning = false;
    }
  };
}

/**
 * Keeps something set up for a part of a store's state. Whenever that part changes by value, what
 * `begin` returned is stopped and `begin` is called anew.
 */
export function keepUp<State, Part>(
  store: Readable<State>,
  select: (state: State) => Part,
  begin: (part: Part) => Stop | undefined | void,
): Stop {
  let last: { part: Part } | undefined;
  let stop: Stop | undefined | void;

  const follow = withoutNesting(() => {
    const before = last;
    last = { part: select(store.getState()) };
    if (before && sameValue(last.part, before.part)) return;
    stop?.();
    stop = undefined;
    stop = begin(last.part);
  });

  follow();
  // `begin` may have changed the store already.
  follow();
  return stopAll(store.subscribe(follow), () => stop?.());
}

/** Keeps something set up for as long as a store's state passes a test. */
export function keepWhile<State>(
  store: Readable<State>,
  isSo: (state: State) => unknown,
  begin: () => Stop,
): Stop {
  return keepUp(
    store,
    (state) => !!isSo(state),
    (isOn) => (isOn ? begin() : undefined),
  );
}
