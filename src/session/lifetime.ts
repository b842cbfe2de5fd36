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

/** How long to wait before another try, after so many failures in a row: from a second to half a minute. */
export const retryDelay = (failures: number) => 1000 * 2 ** Math.min(failures - 1, 5);

/** Waits for a change that makes a store's state pass a test. */
export function until<State>(store: Readable<State>, isSo: (state: State) => boolean) {
  return new Promise<void>((resolve) => {
    const stop = store.subscribe((state) => {
      if (!isSo(state)) return;
      stop();
      resolve();
    });
  });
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
  let part = select(store.getState());
  let stop: Stop | undefined | void;
  let isBusy = false;

  // `begin` and its stop may change the store themselves. Such a change waits until they are done.
  function restart() {
    isBusy = true;
    try {
      stop?.();
      stop = undefined;
      stop = begin(part);
    } finally {
      isBusy = false;
    }
    follow();
  }

  function follow() {
    if (isBusy) return;
    const before = part;
    part = select(store.getState());
    if (!sameValue(part, before)) restart();
  }

  restart();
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
