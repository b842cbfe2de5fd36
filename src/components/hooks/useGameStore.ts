'use client';
import { useEffect, useMemo } from 'react';
import type { Game, Kinds, StartOptions } from '../../engine/core/game.js';
import { createGameStore, type GameStore } from '../../engine/store/store.js';
import { useByValue } from './useLatest.js';

/** A store that is the same on a server and in the browser: its first game has a fixed seed. */
export const createRenderStore = <K extends Kinds>(game: Game<K>, options: StartOptions<K>) =>
  createGameStore(game, options, { firstSeed: 0 });

/** A store for a component's life. Options are compared by value, and a real change makes a new store. */
export function useGameStore<K extends Kinds>(
  game: Game<K>,
  options: NoInfer<StartOptions<K>> = {},
): GameStore<K> {
  const stable = useByValue(options);
  const store = useMemo(() => createRenderStore(game, stable), [game, stable]);
  // Once mounted, that first game gives way to one with a seed of its own.
  useEffect(() => {
    const { frame, phase } = store.getState();
    if (stable.seed !== undefined || frame !== store.getInitialState().frame) return;
    store[phase === 'playing' ? 'restart' : 'reset']();
  }, [store, stable]);
  return store;
}
