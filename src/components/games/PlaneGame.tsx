'use client';
import { forwardRef } from 'react';
import { plane } from '../../engine/games/plane/plane.js';
import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { consoleTheme } from '../../looks/themes/console.js';
import { planeArt } from '../../browser/plane/art.js';
import { withImages } from '../../looks/plane/withImages.js';

/** What a leaderboard or the dashboard needs to play this game's entries back. */
export const playable = { game: plane, art: planeArt };

/** The props of `<PlaneGame>`. */
export type PlaneGameProps = BoundProps<PlaneKinds>;

/** A shooter with waves, bosses and power-ups. A classic preset is drawn as console text. */
export const PlaneGame = /* @__PURE__ */ forwardRef<GameHandle<PlaneKinds>, PlaneGameProps>(
  function PlaneGame(props, ref) {
    const inText = props.preset === 'console' || props.preset === 'laser';
    const { theme: base = inText ? consoleTheme : undefined, smooth = !inText } = props;
    const theme = withImages(base, props.waves);
    return <Game {...props} {...{ theme, smooth, ref }} art={planeArt} game={plane} />;
  },
);
