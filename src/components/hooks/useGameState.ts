'use client';
import { useState, useSyncExternalStore } from 'react';
import type { StoreApi } from 'zustand/vanilla';
import { sameValue } from '../../engine/core/sameValue.js';

/** Reads plain data from a store. The component renders again only when it changes by value. */
export function useGameState<State, Selected>(
  store: Pick<StoreApi<State>, 'subscribe' | 'getState' | 'getInitialState'>,
  selector: (state: State) => Selected,
): Selected {
  const [keep] = useState(() => {
    let last: Selected;
    return (next: Selected) => (sameValue(last, next) ? last : (last = next));
  });
  return useSyncExternalStore(
    store.subscribe,
    () => keep(selector(store.getState())),
    () => keep(selector(store.getInitialState())),
  );
}
