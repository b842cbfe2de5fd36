'use client';
import { forwardRef, type ReactElement, type ReactNode } from 'react';
import type { Kinds } from '../engine/core/game.js';
import type { GameHandle } from './hooks/useGame.js';
import { Announcer } from './parts/Announcer.js';
import { Board } from './parts/Board.js';
import { GameRoot, type GameRootProps } from './parts/GameRoot.js';
import { classNames } from './parts/part.js';
import { Score } from './parts/Score.js';
import { Screens } from './parts/Screens.js';
import { ThumbRoom } from './parts/ThumbRoom.js';
import { TouchPad } from './parts/TouchPad.js';

/** The props of `<Game>`. Its children stand under the board, and can call `useGame`. */
export type GameProps<K extends Kinds = Kinds> = GameRootProps<K> & {
  /** Joins the score bar, as the doodle's buttons do. */
  tools?: ReactNode;
  /** A row of controls, 52 pixels high, under the board or beside it. */
  footer?: ReactNode;
};

/** The props of a component that is bound to one game. */
export type BoundProps<K extends Kinds> = Omit<
  GameProps<K>,
  'game' | 'art' | 'tools' | 'footer' | 'ref'
>;

/** Any game, with a board, a score bar, screens, every kind of input and announcements. */
export const Game = /* @__PURE__ */ forwardRef<GameHandle, Omit<GameProps, 'ref'>>(function Game(
  { tools, footer, children, ...props },
  ref,
) {
  const pad = props.controls?.pad;
  const only = pad === 'touch' ? pad : undefined;
  const touchPad = pad && <TouchPad only={only} />;
  const has = classNames('bar', !!footer && 'tools', pad && (only ? 'touch-pad' : 'pad'));
  return (
    <GameRoot {...props} ref={ref}>
      <Board
        data-has={has}
        footer={
          (footer || touchPad) && (
            <>
              {footer}
              {touchPad}
            </>
          )
        }
      >
        {/* First, so that Tab reaches Play before the bar's buttons. */}
        <Screens />
        <Score>{tools}</Score>
      </Board>
      {children}
      {!pad && <ThumbRoom />}
      <Announcer />
    </GameRoot>
  );
}) as <K extends Kinds>(props: GameProps<K>) => ReactElement;
