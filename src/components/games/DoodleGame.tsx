'use client';
import { forwardRef } from 'react';
import { doodle } from '../../engine/games/doodle/doodle.js';
import type { DoodleKinds } from '../../engine/games/doodle/state.js';
import { Game, type BoundProps } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { doodleArt } from '../../looks/doodle/art.js';
import { DoodleTools } from './DoodleTools.js';

/** The props of `<DoodleGame>`. */
export type DoodleGameProps = BoundProps<DoodleKinds>;

/** A drawing toy: steer a pen that keeps moving, and save the picture. Its tools take the score's place. */
export const DoodleGame = /* @__PURE__ */ forwardRef<GameHandle<DoodleKinds>, DoodleGameProps>(
  function DoodleGame(props, ref) {
    const { cellSize = 10, smooth = false } = props;
    // A pause is for looking at the picture, so nothing covers it.
    const screens = { paused: null, ...props.screens };
    const own = { cellSize, smooth, screens, ref, art: doodleArt, tools: <DoodleTools /> };
    return <Game {...props} {...own} game={doodle} />;
  },
);
