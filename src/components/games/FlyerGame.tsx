'use client';
import { forwardRef } from 'react';
import { flyerArt } from '../../browser/flyer/art.js';
import { flyer } from '../../engine/games/flyer/flyer.js';
import type { FlyerKinds } from '../../engine/games/flyer/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: flyer, art: flyerArt };

/** The props of `<FlyerGame>`. */
export type FlyerGameProps = BoundProps<FlyerKinds>;

/** A flying game: tap to keep a bird in the air, through the gaps and past the items. */
export const FlyerGame = /* @__PURE__ */ forwardRef<GameHandle<FlyerKinds>, FlyerGameProps>(
  function FlyerGame({ cellSize = 42, ...props }, ref) {
    return <Game {...props} cellSize={cellSize} ref={ref} art={flyerArt} game={flyer} />;
  },
);
