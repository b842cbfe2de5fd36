'use client';
import { useState, useSyncExternalStore } from 'react';
import { sameValue } from '../../engine/core/sameValue.js';
import type { Readable } from '../../session/lifetime.js';

/** Reads plain data from a store. The component renders again only when it changes by value. */
export function useGameState<State, Selected>(
  store: Readable<State>,
  selector: (state: State) => Selected,
): Selected {
  const [keep] = useState(() => {
    let last: Selected;
    return (next: Selected) => {
      if (!sameValue(last, next)) last = next;
      return last;
    };
  });
  return useSyncExternalStore(
    store.subscribe,
    () => keep(selector(store.getState())),
    () => keep(selector(store.getInitialState())),
  );
}
