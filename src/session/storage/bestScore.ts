import { stopAll, type Stop } from '../lifetime.js';
import type { SessionCore } from '../session.js';
import type { Place } from './place.js';
import { openSlot, type Change } from './slot.js';

/** Keeps the best score on the screen and in a place at the higher of the two. */
export function keepBestScore(core: SessionCore, place: Place, report: (error: Error) => void) {
  const { screen, show } = core;
  const { page, storage } = place;
  const slot = openSlot<{ best: number }>({
    key: `${place.prefix}:best`,
    page,
    storage,
    isSound: ({ best }) => Number.isFinite(best),
    onFailure: report,
  });
  /** Its own copy, since a late write must not see the screen of the next visitor. */
  let best = 0;
  let isOpen = false;

  const merge: Change<{ best: number }> = (stored) => {
    const kept = stored?.best ?? 0;
    if (kept < best) return { best };
    best = kept;
    if (isOpen && best > screen.getState().best) show({ best, newBest: undefined });
    return stored;
  };

  return {
    open(): Stop {
      isOpen = true;
      best = screen.getState().best;
      const stop = stopAll(
        screen.subscribe((now, before) => {
          if (now.best > best) {
            best = now.best;
            slot.updateSoon(merge);
          }
          if (now.phase !== before.phase) slot.flush();
        }),
        // Two tabs can both read before either writes. The one that knows better then writes again.
        page.onStored((key) => key === slot.key && slot.update(merge)),
        page.onLeave(slot.flush),
        () => (isOpen = false),
        slot.flush,
      );
      slot.update(merge);
      return stop;
    },
  };
}
