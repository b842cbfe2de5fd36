'use client';
import { forwardRef } from 'react';
import { match, type MatchKinds } from '../../engine/games/match/match.js';
import { matchArt } from '../../looks/match/art.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: match, art: matchArt };

/** The props of `<MatchGame>`. */
export type MatchGameProps = BoundProps<MatchKinds>;

/** Swap neighbours to line up three. */
export const MatchGame = /* @__PURE__ */ forwardRef<GameHandle<MatchKinds>, MatchGameProps>(
  function MatchGame(props, ref) {
    return <Game {...props} ref={ref} art={matchArt} game={match} />;
  },
);
