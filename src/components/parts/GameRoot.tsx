'use client';
import { forwardRef, useEffect, useMemo } from 'react';
import type { HTMLAttributes, ReactElement, ReactNode, Ref } from 'react';
import type { Game, Kinds, StartOptions } from '../../engine/core/game.js';
import { useDownload } from '../hooks/useDownload.js';
import type { GameHandle } from '../hooks/useGame.js';
import { createRenderStore, useDrawnSeed } from '../hooks/useGameStore.js';
import { useByValue, useLatest } from '../hooks/useLatest.js';
import { createSession, reportError, type Session } from '../session/session.js';
import { sortProps, type Settings } from '../session/settings.js';
import { RunningGame } from './RunningGame.js';

const downloadRuntime = () => import('../runtime/index.js');

type Attributes = Omit<HTMLAttributes<HTMLDivElement>, keyof Settings | 'children'>;

/** The props of `<GameRoot>`: a game, its rules, settings that never restart it, and the usual attributes. */
export type GameRootProps<K extends Kinds = Kinds> = Attributes &
  Settings<K> &
  StartOptions<K> & {
    /** The rules to play by. */
    game: Game<K>;
    /** The parts, in any layout. */
    children?: ReactNode;
    ref?: Ref<GameHandle<K>>;
  };

/** What a function returns, or the error that it throws. */
function attempt<Value>(run: () => Value): Value | Error {
  try {
    return run();
  } catch (error) {
    return error instanceof Error ? error : new Error(String(error));
  }
}

/**
 * The root of a game: it owns the store, the clock, focus and the keyboard, and shares them with
 * the parts inside it. With a bad prop it shows the error in its own box.
 */
export const GameRoot = /* @__PURE__ */ forwardRef<GameHandle, Omit<GameRootProps, 'ref'>>(
  function GameRoot({ game, children, ...props }, ref) {
    const { settings, attributes, rules } = sortProps(game, props);
    const options = useByValue(rules);
    const latest = useLatest(settings);
    const made = useMemo(
      () => attempt(() => createSession(createRenderStore(game, options), latest)),
      [game, options, latest],
    );
    const session: Session | undefined = made instanceof Error ? undefined : made;
    const runtime = useDownload(downloadRuntime, session);
    const error = session
      ? attempt(() => runtime?.checkSettings(session.store.getState().frame, settings))
      : (made as Error);
    useDrawnSeed(session?.store, 'seed' in options);

    const latestError = useLatest(error);
    const message = error?.message;
    useEffect(() => {
      if (message !== undefined) reportError(latest().onError, latestError());
    }, [message, latest, latestError]);

    return error || !session ? (
      <div {...attributes} className={`ga ${props.className ?? ''}`} data-game={game.id}>
        <p className="ga-error" role="alert">
          {message}
        </p>
      </div>
    ) : (
      <RunningGame {...{ session, settings, attributes }} downloaded={runtime} handle={ref}>
        {children}
      </RunningGame>
    );
  },
) as <K extends Kinds>(props: GameRootProps<K>) => ReactElement;
