import type { StoreApi } from 'zustand/vanilla';
import type { GameView } from '../../engine/store/store.js';
import type { Best } from '../best.js';
import { stopAll, type Stop } from '../lifetime.js';
import { openStored, type Change, type StorageScope } from './storedValue.js';

/** Keeps a session's best score and the stored one at the higher of the two. */
export function persistBestScore(
  shown: StoreApi<Best>,
  store: GameView,
  scope: StorageScope,
  report: (error: Error) => void,
) {
  const { page } = scope;
  const stored = openStored<{ best: number }>(scope, 'best', {
    isValid: ({ best }) => Number.isFinite(best),
    onFailure: report,
  });
  /** Its own copy, since a late write must not see the score of the next visitor. */
  let best = 0;
  let isOpen = false;

  const merge: Change<{ best: number }> = (value) => {
    const kept = value?.best ?? 0;
    best = Math.max(best, kept);
    if (isOpen && best > shown.getState().score) shown.setState({ score: best }, true);
    return kept < best ? { best } : value;
  };

  return {
    /** Stores a score that was reached elsewhere, if it is the best. */
    add(score: number, onStored: () => void) {
      best = Math.max(best, score);
      stored.update(merge, onStored);
    },
    open(): Stop {
      isOpen = true;
      best = Math.max(best, shown.getState().score);
      const stop = stopAll(
        shown.subscribe(({ score }) => {
          if (score <= best) return;
          best = score;
          stored.updateSoon(merge);
        }),
        store.onTick(({ status }) => status.outcome && stored.flush()),
        store.subscribe(({ phase }, before) => phase === before.phase || stored.flush()),
        // Two tabs can both read before either writes. The one that knows better then writes again.
        page.onStored((key) => key === stored.key && stored.update(merge)),
        page.onLeave(stored.flush),
        () => (isOpen = false),
        stored.flush,
      );
      stored.update(merge);
      return stop;
    },
  };
}
