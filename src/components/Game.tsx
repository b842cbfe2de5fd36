'use client';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { Kinds } from '../engine/core/game.js';
import type { GameHandle } from './hooks/useGame.js';
import { Announcer } from './parts/Announcer.js';
import { Board } from './parts/Board.js';
import { GameRoot, type GameRootProps } from './parts/GameRoot.js';
import { Score } from './parts/Score.js';
import { Screens } from './parts/Screens.js';
import { TouchPad } from './parts/TouchPad.js';

/** The props of `<Game>`. Its children stand under the board, and can call `useGame`. */
export type GameProps<K extends Kinds = Kinds> = GameRootProps<K> & {
  /** Joins the score bar, as the doodle's buttons do. */
  tools?: ReactNode;
};

/** The props of a component that is bound to one game. */
export type BoundProps<K extends Kinds> = Omit<GameProps<K>, 'game' | 'art' | 'tools' | 'ref'>;

/** Any game, with a board, a score bar, screens, every kind of input and announcements. */
export const Game = /* @__PURE__ */ forwardRef<GameHandle, Omit<GameProps, 'ref'>>(function Game(
  { tools, children, ...props },
  ref,
) {
  const pad = props.controls?.pad;
  return (
    <GameRoot {...props} ref={ref} data-bar="">
      <Board>
        <Score>{tools}</Score>
        <Screens />
      </Board>
      {pad && <TouchPad only={pad === 'touch' ? pad : undefined} />}
      {children}
      <Announcer />
    </GameRoot>
  );
}) as <K extends Kinds>(props: GameProps<K>) => ReactElement;
