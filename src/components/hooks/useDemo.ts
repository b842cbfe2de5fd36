'use client';
import { useEffect, useMemo } from 'react';
import { createGameStore, type GameStore } from '../../engine/store/store.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { useGameLoop } from './useGameLoop.js';
import { useGameState } from './useGameState.js';

/** While `wanted`, a store of its own on which the `attract` pilot plays game after game. */
export function useDemo(
  session: Session,
  { attract, speed }: Settings,
  wanted: boolean,
  inView: boolean,
): GameStore | undefined {
  const stopped = useGameState(session.overlay, (overlay) => overlay.demoStopped);
  const { game, options, status } = session.store.getInitialState().frame;
  const demo = useMemo(
    () => (wanted ? createGameStore(game, options, { firstSeed: 0, records: false }) : undefined),
    [wanted, game, options],
  );
  useEffect(() => {
    demo?.restart();
    // A game that is over before its first tick would restart without end.
    return demo?.subscribe(({ phase, frame }) => phase === 'over' && frame.tick && demo.restart());
  }, [demo]);
  useGameLoop(demo, {
    speed,
    pilots: status.scores.map(() => attract),
    halted: stopped || !inView,
    onError: session.report,
  });
  return demo;
}
