'use client';
import { useEffect, useImperativeHandle } from 'react';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import { toHandle, type GameHandle } from '../hooks/useGame.js';
import { useGameState } from '../hooks/useGameState.js';
import { useLifeCycle } from '../hooks/useLifeCycle.js';
import { useSharing } from '../hooks/useSharing.js';
import { attachKeyboard } from '../input/keyboard.js';
import type { Shared } from '../session/context.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { RootElement } from './RootElement.js';

interface Props {
  session: Session;
  settings: Settings;
  attributes: HTMLAttributes<HTMLDivElement>;
  runtime: Shared['runtime'];
  handle: Ref<GameHandle>;
  children: ReactNode;
}

/** A game whose props are sound: its ref, its keyboard and its focus. */
export function RunningGame({ session, settings, attributes, runtime, handle, children }: Props) {
  const { store, summary } = session;
  const shared = useSharing(session, settings, runtime);
  const { root, focus } = shared;
  const phase = useGameState(summary, ({ phase }) => phase);
  useImperativeHandle(handle, () => toHandle(session, focus), [session, focus]);
  useLifeCycle(session, settings, phase);

  const pageWide = settings.controls?.scope === 'page';
  useEffect(
    () => (root ? attachKeyboard(root, session, pageWide) : undefined),
    [root, session, pageWide],
  );

  // A screen's button goes away with its screen. Focus moves to the root first, so that it is not lost.
  useEffect(
    () =>
      summary.subscribe(
        (state, before) =>
          state.phase !== before.phase && root?.matches(':focus-within') && focus(),
      ),
    [summary, root, focus],
  );

  const { scores } = store.getState().frame.status;
  const steered = phase === 'playing' && scores.some((_, player) => !settings.pilots?.[player]);
  return (
    <RootElement
      role="application"
      data-steered={steered || undefined}
      {...attributes}
      shared={shared}
      texts={['title', 'instructions', 'help']}
      onRetry={() => (focus(), session.verbs.reset())}
    >
      {children}
    </RootElement>
  );
}
