'use client';
import { useMemo } from 'react';
import type { Kinds } from '../../engine/core/game.js';
import type { GameStore, Verbs } from '../../engine/store/store.js';
import { useShared } from '../context.js';

/** A mounted game, as its `ref` and `useGame` give it. It can be passed to `useGameState`. */
export interface GameHandle<K extends Kinds = Kinds>
  extends Verbs<K>, Pick<GameStore<K>, 'getState' | 'getInitialState' | 'subscribe'> {
  /** Gives the game the keyboard. */
  focus(this: void): void;
}

/** The game around a part or a screen of your own. */
export function useGame<K extends Kinds = Kinds>(): GameHandle<K> {
  const { session, focus } = useShared();
  return useMemo(() => {
    const { getState, getInitialState, subscribe } = session.store;
    const handle: GameHandle = { ...session.verbs, getState, getInitialState, subscribe, focus };
    return handle as unknown as GameHandle<K>;
  }, [session, focus]);
}
