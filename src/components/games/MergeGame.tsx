'use client';
import { forwardRef } from 'react';
import { merge, type MergeKinds } from '../../engine/games/merge/merge.js';
import { mergeArt } from '../../looks/merge/art.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: merge, art: mergeArt };

/** The props of `<MergeGame>`. */
export type MergeGameProps = BoundProps<MergeKinds>;

/** Slide and merge equal tiles. */
export const MergeGame = /* @__PURE__ */ forwardRef<GameHandle<MergeKinds>, MergeGameProps>(
  function MergeGame(props, ref) {
    return <Game {...props} ref={ref} art={mergeArt} game={merge} />;
  },
);
