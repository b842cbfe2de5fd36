'use client';
import type { ReactNode } from 'react';
import { startBand } from '../../looks/clearBand.js';
import { useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';

/** The band that is clear of players in the game's present frame. */
export function useClearBand() {
  const { session, settings } = useShared();
  const { art, attract, contest, getSeed } = settings;
  return useGameState(session.store, ({ frame, phase }) => {
    // In a demo, or until its seed has come, the board is not the one that will be played.
    const isStandIn = phase === 'ready' && (attract || contest || getSeed);
    return startBand(frame, isStandIn ? { playerTiles: art.playerTiles } : art);
  });
}

/** Puts a card or a hint where it hides no player. A tall card gets the whole height, from the clearer edge on. */
export function Band({ isTall, children }: { isTall?: boolean; children: ReactNode }) {
  const { place, tenths, edge = 'middle' } = useClearBand();
  const where = isTall
    ? { 'data-place': edge, 'data-tall': '' }
    : { 'data-place': place, 'data-tenths': tenths };
  return (
    <div className="ga-band" {...where}>
      {children}
    </div>
  );
}
