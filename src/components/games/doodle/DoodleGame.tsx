'use client';
import { forwardRef } from 'react';
import { doodle } from '../../../engine/games/doodle/doodle.js';
import type { DoodleKinds } from '../../../engine/games/doodle/state.js';
import type { BoundProps } from '../../Game.js';
import type { GameHandle } from '../../hooks/useGame.js';
import { Announcer } from '../../parts/Announcer.js';
import { Board } from '../../parts/Board.js';
import { GameRoot } from '../../parts/GameRoot.js';
import { Score } from '../../parts/Score.js';
import { Screens } from '../../parts/Screens.js';
import { TouchPad } from '../../parts/TouchPad.js';
import { doodleArt } from './art.js';
import { DoodleTools } from './DoodleTools.js';

/** The props of `<DoodleGame>`. */
export type DoodleGameProps = BoundProps<DoodleKinds>;

/** A drawing toy: steer a pen that keeps moving, and save the picture. Its tools take the score's place. */
export const DoodleGame = /* @__PURE__ */ forwardRef<GameHandle<DoodleKinds>, DoodleGameProps>(
  function DoodleGame({ screens, children, ...props }, ref) {
    const { cellSize = 10, smooth = false } = props;
    const pad = props.controls?.pad;
    return (
      <GameRoot {...props} {...{ cellSize, smooth, ref }} art={doodleArt} game={doodle}>
        <Board>
          <Score>
            <DoodleTools />
          </Score>
          {/* A pause is for looking at the picture, so nothing covers it. */}
          <Screens paused={null} {...screens} />
        </Board>
        {pad && <TouchPad only={pad === 'touch' ? pad : undefined} />}
        {children}
        <Announcer />
      </GameRoot>
    );
  },
);
