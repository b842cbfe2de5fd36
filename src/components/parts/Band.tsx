'use client';
import type { ReactNode } from 'react';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Art } from '../../looks/art.js';
import { useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';

/** The middle of the board is the best place, if at least this share of its height is clear there. */
const ROOMY = 0.6;

const wider = <Gap extends { share: number }>(a: Gap, b: Gap) => (b.share > a.share ? b : a);

/** Where on the board no player stands, and how many tenths of its height that band has. */
function clearBand({ sprites, grid, status }: Frame, { playerTiles }: Art) {
  const isAlone = status.scores.length === 1;
  const pieces = sprites.filter(({ tile }) => !isAlone || (playerTiles?.includes(tile) ?? true));
  const tops = pieces.map(({ y }) => y / CELL / grid.rows);
  const feet = pieces.map(({ y, height = CELL }) => (y + height) / CELL / grid.rows);
  const gaps = tops.map((top, i) => Math.max(top - 0.5, 0.5 - feet[i]!, 0));
  const middle = { place: 'middle', share: Math.min(1, 2 * Math.min(...gaps)) };
  const top = { place: 'top', share: Math.min(1, ...tops) };
  const bottom = { place: 'bottom', share: 1 - Math.max(0, ...feet) };
  const widest = [top, middle, bottom].reduce(wider);
  const { place, share } = middle.share >= ROOMY ? middle : widest;
  return {
    place,
    tenths: Math.floor(share * 10 + 0.01),
    /** The edge of the board that is further from the players, if one is. */
    edge: top.share === bottom.share ? middle.place : wider(top, bottom).place,
    /** Whether the players stand about halfway down, with a band to either side of them. */
    isHalved: share < ROOMY && place !== middle.place,
  };
}

/** The band that is clear of players in the game's present frame. */
export function useClearBand() {
  const { session, settings } = useShared();
  return useGameState(session.store, ({ frame }) => clearBand(frame, settings.art));
}

/** Puts a card or a hint where it hides no player. A tall card gets the whole height, from the clearer edge on. */
export function Band({ isTall, children }: { isTall?: boolean; children: ReactNode }) {
  const { place, tenths, edge } = useClearBand();
  const where = isTall
    ? { 'data-place': edge, 'data-tall': '' }
    : { 'data-place': place, 'data-tenths': tenths };
  return (
    <div className="ga-band" {...where}>
      {children}
    </div>
  );
}
