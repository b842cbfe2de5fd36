'use client';
import { forwardRef } from 'react';
import { memory, type MemoryKinds } from '../../engine/games/memory/memory.js';
import { memoryArt } from '../../looks/memory/art.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: memory, art: memoryArt };

/** The props of `<MemoryGame>`. */
export type MemoryGameProps = BoundProps<MemoryKinds>;

/** Turn cards to find pairs. */
export const MemoryGame = /* @__PURE__ */ forwardRef<GameHandle<MemoryKinds>, MemoryGameProps>(
  function MemoryGame(props, ref) {
    return <Game {...props} ref={ref} art={memoryArt} game={memory} />;
  },
);
