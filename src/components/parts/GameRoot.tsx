'use client';
import { forwardRef, useInsertionEffect, useMemo } from 'react';
import type { ReactElement, ReactNode, Ref } from 'react';
import type { Game, Kinds, StartOptions } from '../../engine/core/game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { createRenderStore } from '../hooks/useGameStore.js';
import { useByValue, useLatest } from '../hooks/useLatest.js';
import { useRuntime } from '../hooks/useRuntime.js';
import { attempt } from '../session/errors.js';
import { createSession, type Session } from '../session/session.js';
import { sortProps, type Attributes, type Settings } from '../session/settings.js';
import { watchStore } from '../session/watchStore.js';
import { Refusal } from './Refusal.js';
import { RunningGame } from './RunningGame.js';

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

/**
 * The root of a game: it owns the store, the clock, focus and the keyboard, and shares them with
 * the parts inside it. With a bad prop it shows the error in its own box.
 */
export const GameRoot = /* @__PURE__ */ forwardRef<GameHandle, Omit<GameRootProps, 'ref'>>(
  function GameRoot({ game, children, ...props }, ref) {
    const { settings, attributes, rules } = sortProps(game, props);
    const options = useByValue(rules);
    const latest = useLatest(settings);
    const session = useMemo(
      () => attempt(() => createSession(createRenderStore(game, options), latest)),
      [game, options, latest],
    );
    const runtime = useRuntime(session, settings);

    // Before all other effects, since any of them may start the game.
    useInsertionEffect(() => {
      if (session instanceof Error) return;
      // A server's game has a fixed seed. This draws the visitor's own.
      if (!('seed' in options)) session.verbs.reset();
      return watchStore(session);
    }, [session, options]);

    return runtime instanceof Error ? (
      <Refusal error={runtime} gameId={game?.id} attributes={attributes} />
    ) : (
      <RunningGame {...{ settings, attributes, runtime }} session={session as Session} handle={ref}>
        {children}
      </RunningGame>
    );
  },
) as <K extends Kinds>(props: GameRootProps<K>) => ReactElement;
