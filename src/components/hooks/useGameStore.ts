'use client';
import { useEffect, useMemo } from 'react';
import type { Game, Kinds, StartOptions } from '../../engine/core/game.js';
import type { GameStore } from '../../engine/store/store.js';
import { createRenderStore, seedFirstGame } from '../../session/firstGame.js';
import { useByValue } from './useLatest.js';

/** A store for a component's life. Options are compared by value, and a real change makes a new store. */
export function useGameStore<K extends Kinds>(
  game: Game<K>,
  options: NoInfer<StartOptions<K>> = {},
): GameStore<K> {
  const stable = useByValue(options);
  const store = useMemo(() => createRenderStore(game, stable), [game, stable]);
  useEffect(() => seedFirstGame(store, stable), [store, stable]);
  return store;
}
