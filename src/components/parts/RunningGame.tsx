'use client';
import { useCallback, useEffect, useId, useImperativeHandle, useRef, useState } from 'react';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import { useDemo } from '../hooks/useDemo.js';
import { toHandle, type GameHandle } from '../hooks/useGame.js';
import { useGameState } from '../hooks/useGameState.js';
import { useInView } from '../hooks/useInView.js';
import { useByValue } from '../hooks/useLatest.js';
import { useLifeCycle } from '../hooks/useLifeCycle.js';
import { useReducedMotion } from '../hooks/useReducedMotion.js';
import { useStylesheetCheck } from '../hooks/useStylesheetCheck.js';
import { useDevices } from '../input/useDevices.js';
import { createLabel } from '../labels/labels.js';
import { SharedContext } from '../session/context.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { useSound } from '../sound/useSound.js';
import { useStorage } from '../storage/useStorage.js';
import { useThemeColors } from '../themes/useThemeColors.js';
import { Boundary } from './Boundary.js';

interface Props {
  session: Session;
  settings: Settings;
  attributes: HTMLAttributes<HTMLDivElement>;
  handle: Ref<GameHandle>;
  children: ReactNode;
}

/** The root element of a game whose props are sound, and everything that is attached to it. */
export function RunningGame({ session, settings, attributes, handle, children }: Props) {
  const { store, overlay } = session;
  const { game, status } = store.getInitialState().frame;
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const phase = useGameState(store, (state) => state.phase);
  const { error, muted } = useGameState(overlay, (state) => state);
  const art = useByValue(settings.art ?? {});
  const theme = useByValue(settings.theme ?? {});
  const still = useReducedMotion();
  const smooth = !still && (settings.smooth ?? true);
  const hasDemo = !!settings.attract && !still && phase === 'ready';
  const label = createLabel(game.id, settings.labels, art.labels);
  const helpId = useId();

  const element = useRef<HTMLElement | null>(null);
  const attach = useCallback((node: HTMLElement | null) => setRoot((element.current = node)), []);
  const focus = useCallback(() => element.current?.focus({ preventScroll: true }), []);
  useImperativeHandle(handle, () => toHandle(session, focus), [session, focus]);

  useStylesheetCheck(root);
  useThemeColors(root, theme);
  const inView = useInView(root, session);
  useLifeCycle(session, settings, inView);
  useDevices(root, session, settings.controls?.scope === 'page', inView);
  useSound(session, settings.sound && !muted);
  useStorage(session, settings);
  const demo = useDemo(session, settings, hasDemo, inView);

  // A screen's button goes away with its screen. Focus moves to the root first, so that it is not lost.
  useEffect(
    () =>
      store.subscribe(
        (state, before) =>
          state.phase !== before.phase && root?.matches(':focus-within') && focus(),
      ),
    [store, root, focus],
  );

  const steered =
    phase === 'playing' && status.scores.some((_, player) => !settings.pilots?.[player]);
  return (
    <div
      role="application"
      tabIndex={0}
      aria-label={label('title')}
      aria-describedby={helpId}
      {...attributes}
      ref={attach}
      className={`ga ${attributes.className ?? ''}`}
      data-game={game.id}
      data-phase={phase}
      data-steered={steered || undefined}
      data-moving={(smooth && inView && phase === 'playing') || undefined}
    >
      <p id={helpId} hidden>
        {label('instructions')} {label('help')}
      </p>
      <SharedContext.Provider
        value={{ ...settings, session, art, theme, smooth, label, hasDemo, demo, focus }}
      >
        <Boundary error={error} onError={session.fail}>
          {children}
        </Boundary>
      </SharedContext.Provider>
      {error && (
        <p className="ga-error" role="alert">
          {error.message}
          <button
            type="button"
            className="ga-button"
            onClick={() => (focus(), session.verbs.reset())}
          >
            {label('retry')}
          </button>
        </p>
      )}
    </div>
  );
}
