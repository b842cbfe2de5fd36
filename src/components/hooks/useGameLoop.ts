'use client';
import type { Kinds } from '../../engine/core/game.js';
import type { GameStore, Pilots } from '../../engine/store/store.js';
import { runClock } from '../../browser/clock.js';
import { reportError } from '../../session/errors.js';
import { useLatest } from './useLatest.js';
import { useShownEffect } from './useShownEffect.js';

/** How `useGameLoop` advances a store. */
export interface LoopOptions<K extends Kinds = Kinds> {
  /** Multiplies the pace. */
  speed?: number;
  pilots?: Pilots<K>;
  /** Holds the clock without pausing the game. */
  halted?: boolean;
  /** Gets what the rules or a pilot threw, after the game has been paused. */
  onError?: (error: Error) => void;
}

/** Advances a store on a fixed time step while it is playing. It never renders the component. */
export function useGameLoop<K extends Kinds>(
  store: GameStore<K> | undefined,
  options: NoInfer<LoopOptions<K>> = {},
): void {
  const latest = useLatest(options);
  const { halted, speed = 1 } = options;
  const runs = !halted && speed > 0 && speed < Infinity;
  // A game that waits for a person must wake when a pilot takes their seat.
  const seats = options.pilots?.map(Boolean).join();
  useShownEffect(() => {
    if (!store || !runs) return;
    return runClock(
      store,
      () => latest().speed ?? 1,
      () => {
        try {
          store.step(latest().pilots);
        } catch (error) {
          store.pause();
          reportError(latest().onError, error);
        }
      },
      () => latest().pilots,
    );
  }, [store, runs, seats, latest]);
}
