'use client';
import { forwardRef } from 'react';
import { doodle } from '../../engine/games/doodle/doodle.js';
import type { DoodleKinds } from '../../engine/games/doodle/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { doodleArt } from '../../looks/doodle/art.js';
import { DoodleBar } from './DoodleBar.js';
import { DoodleTools } from './DoodleTools.js';

/** The props of `<DoodleGame>`. */
export type DoodleGameProps = BoundProps<DoodleKinds>;

/** A drawing toy: draw by hand or steer a pen that keeps moving, and save the picture. */
export const DoodleGame = /* @__PURE__ */ forwardRef<GameHandle<DoodleKinds>, DoodleGameProps>(
  function DoodleGame(props, ref) {
    const { cellSize = 10, smooth = false } = props;
    // A pause is for looking at the picture, so nothing covers it.
    const screens = { paused: null, ...props.screens };
    const footer = !(props.pilots && props.pilots[0]) && <DoodleTools />;
    const own = { cellSize, smooth, screens, ref, footer, tools: <DoodleBar /> };
    return <Game {...props} {...own} game={doodle} art={doodleArt} />;
  },
);
