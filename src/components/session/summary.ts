import { createStore } from 'zustand/vanilla';
import { sameValue } from '../../engine/core/sameValue.js';
import type { GameStore } from '../../engine/store/store.js';

/**
 * A store of a game's phase and status alone. Most ticks change neither, and then cost nothing to
 * all that subscribes here.
 */
export function summarize(store: GameStore) {
  const read = () => {
    const { phase, frame } = store.getState();
    return { phase, status: frame.status };
  };
  const summary = createStore(read);
  store.subscribe(() => sameValue(read(), summary.getState()) || summary.setState(read()));
  return summary;
}
