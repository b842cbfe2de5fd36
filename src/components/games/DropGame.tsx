'use client';
import { forwardRef } from 'react';
import { dropArt } from '../../browser/drop/art.js';
import { drop } from '../../engine/games/drop/drop.js';
import type { DropKinds } from '../../engine/games/drop/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: drop, art: dropArt };

/** The props of `<DropGame>`. */
export type DropGameProps = BoundProps<DropKinds>;

/** A catching game: move a basket under falling goods and away from bombs, against the clock. */
export const DropGame = /* @__PURE__ */ forwardRef<GameHandle<DropKinds>, DropGameProps>(
  function DropGame({ cellSize = 42, ...props }, ref) {
    return <Game {...props} cellSize={cellSize} ref={ref} art={dropArt} game={drop} />;
  },
);
