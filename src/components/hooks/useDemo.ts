'use client';
import { useEffect, useMemo } from 'react';
import { createGameStore, type GameStore } from '../../engine/store/store.js';
import type { Shared } from '../session/context.js';
import { useGameLoop } from './useGameLoop.js';
import { useGameState } from './useGameState.js';
import { useReducedMotion } from './useReducedMotion.js';

/** Whether the `attract` demo is to be shown now. */
export function useHasDemo({ session, attract }: Shared): boolean {
  const ready = useGameState(session.summary, ({ phase }) => phase === 'ready');
  return !useReducedMotion() && ready && !!attract;
}

/** While there is a demo to show, a store of its own on which the `attract` pilot plays game after game. */
export function useDemo(shared: Shared): GameStore | undefined {
  const { session, attract, speed } = shared;
  const hasDemo = useHasDemo(shared);
  const halted = useGameState(session.overlay, ({ away, demoStopped }) => away || demoStopped);
  const { game, options, status } = session.store.getInitialState().frame;
  const demo = useMemo(
    () => (hasDemo ? createGameStore(game, options, { records: false }) : undefined),
    [hasDemo, game, options],
  );
  useEffect(() => {
    demo?.start();
    // A game that is over before its first tick would restart without end.
    return demo?.subscribe(({ phase, frame }) => phase === 'over' && frame.tick && demo.restart());
  }, [demo]);
  const pilots = status.scores.map(() => attract);
  useGameLoop(demo, { speed, pilots, halted, onError: session.report });
  return demo;
}
