'use client';
import { useEffect, useReducer, useState } from 'react';
import { toError } from '../../session/errors.js';
import { useLatest } from '../hooks/useLatest.js';

/** What has been read from the server. */
export interface Loaded<Value> {
  /** The last one stays while the next is on its way. */
  value?: Value;
  problem?: string;
  isLoading: boolean;
  retry(this: void): void;
}

/** Reads something, and again whenever `inputs` change by value. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Loaded<Value> {
  const [tries, retry] = useReducer((count: number) => count + 1, 0);
  const key = JSON.stringify([tries, inputs]);
  const [last, setLast] = useState<{ key?: string; value?: Value; problem?: string }>({});
  const latestLoad = useLatest(load);
  useEffect(() => {
    let isWanted = true;
    latestLoad()().then(
      (value) => isWanted && setLast({ key, value }),
      (error) =>
        isWanted && setLast(({ value }) => ({ key, value, problem: toError(error).message })),
    );
    return () => void (isWanted = false);
  }, [key, latestLoad]);
  const isLoading = last.key !== key;
  return { value: last.value, problem: isLoading ? undefined : last.problem, isLoading, retry };
}

/** Runs what a button does, one at a time, and keeps the reason if it fails. */
export function useAction() {
  const [state, setState] = useState<{ isBusy?: boolean; problem?: string }>({});
  async function run(action: () => Promise<unknown>) {
    if (state.isBusy) return;
    setState({ isBusy: true });
    try {
      await action();
      setState({});
    } catch (error) {
      setState({ problem: toError(error).message });
    }
  }
  return { ...state, run };
}
