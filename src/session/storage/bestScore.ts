import { refuse } from '../../engine/core/refuse.js';
import { stopAll, type Stop } from '../lifetime.js';
import type { Page, SessionCore } from '../session.js';
import type { Slot } from './slot.js';

/** Keeps the best score in the screen and in storage at the higher of the two. */
export function keepBestScore({ screen, show }: SessionCore, slot: Slot, page: Page): Stop {
  let stopped = false;

  function merge() {
    const { best } = screen.getState();
    slot.update((stored = { best: 0 }) => {
      if (!Number.isFinite(stored.best)) refuse('The best score', stored.best, 'a number');
      const kept = stored.best as number;
      if (!stopped && kept > screen.getState().best) show({ best: kept, newBest: undefined });
      return best > kept ? { best } : undefined;
    });
  }

  merge();
  return stopAll(
    screen.subscribe(({ best }, before) => best > before.best && merge()),
    // Two tabs can both read before either writes. The one that knows better then writes again.
    page.onStored((key) => key === slot.key && merge()),
    () => (stopped = true),
  );
}
