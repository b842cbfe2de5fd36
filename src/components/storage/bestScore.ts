import { refuse } from '../../engine/core/refuse.js';
import { listen, stopAll, type Stop } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
import type { Slot } from './slot.js';

/** Keeps the best score in the overlay and in storage at the higher of the two. */
export function keepBestScore({ overlay }: Session, slot: Slot): Stop {
  let stopped = false;

  function merge() {
    const { best } = overlay.getState();
    slot.update((stored = { best: 0 }) => {
      if (!Number.isFinite(stored.best)) refuse('The best score', stored.best, 'a number');
      const kept = stored.best as number;
      if (!stopped && kept > overlay.getState().best)
        overlay.setState({ best: kept, newBest: false });
      return best > kept ? { best } : undefined;
    });
  }

  merge();
  return stopAll(
    overlay.subscribe(({ best }, before) => best > before.best && merge()),
    // Two tabs can both read before either writes. The one that knows better then writes again.
    listen(window, { storage: ({ key, newValue }) => key === slot.key && newValue && merge() }),
    () => (stopped = true),
  );
}
