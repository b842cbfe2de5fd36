'use client';
import { useCallback, useEffect, useId, useImperativeHandle, useRef, useState } from 'react';
import type { HTMLAttributes, ReactNode, Ref } from 'react';
import { useDownload } from '../hooks/useDownload.js';
import { toHandle, type GameHandle } from '../hooks/useGame.js';
import { useGameState } from '../hooks/useGameState.js';
import { useByValue } from '../hooks/useLatest.js';
import { useLifeCycle } from '../hooks/useLifeCycle.js';
import { useStylesheetCheck } from '../hooks/useStylesheetCheck.js';
import { attachKeyboard } from '../input/keyboard.js';
import { createLabel } from '../labels/labels.js';
import { SharedContext, type Shared } from '../session/context.js';
import { attempt } from '../session/errors.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { Boundary } from './Boundary.js';

interface Props {
  session: Session;
  settings: Settings;
  attributes: HTMLAttributes<HTMLDivElement>;
  downloaded: Shared['runtime'];
  handle: Ref<GameHandle>;
  children: ReactNode;
}

/** The root element of a game whose props are sound, and everything that is attached to it. */
export function RunningGame({
  session,
  settings,
  attributes,
  downloaded,
  handle,
  children,
}: Props) {
  const { store, overlay } = session;
  const { game, status } = store.getInitialState().frame;
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const phase = useGameState(store, (state) => state.phase);
  const { error } = useGameState(overlay, (state) => state);
  const moreArt = useDownload(settings.art?.load, session);
  const runtime = root && (moreArt || !settings.art?.load) ? downloaded : undefined;
  const art = useByValue({ ...settings.art, ...moreArt });
  const theme = useByValue(settings.theme ?? art.theme ?? {});
  const label = createLabel(game.id, settings.labels, art.labels);
  // The root is outside the boundary, where a label that throws would unmount the page.
  const rootLabel = (name: string) => `${attempt(() => label(name))}`;
  const helpId = useId();

  const element = useRef<HTMLElement | null>(null);
  const attach = useCallback((node: HTMLElement | null) => setRoot((element.current = node)), []);
  const focus = useCallback(() => element.current?.focus({ preventScroll: true }), []);
  useImperativeHandle(handle, () => toHandle(session, focus), [session, focus]);

  useStylesheetCheck(root);
  useLifeCycle(session, settings, phase);

  const pageWide = settings.controls?.scope === 'page';
  useEffect(
    () => (root ? attachKeyboard(root, session, pageWide) : undefined),
    [root, session, pageWide],
  );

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
      aria-label={rootLabel('title')}
      aria-describedby={helpId}
      {...attributes}
      ref={attach}
      className={`ga ${attributes.className ?? ''}`}
      data-game={game.id}
      data-phase={phase}
      data-steered={steered || undefined}
    >
      <p id={helpId} hidden>
        {rootLabel('instructions')} {rootLabel('help')}
      </p>
      <SharedContext.Provider value={{ ...settings, session, art, theme, label, runtime, focus }}>
        <Boundary error={error} onError={session.fail}>
          {runtime && <runtime.Attachments root={root!} />}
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
            {rootLabel('retry')}
          </button>
        </p>
      )}
    </div>
  );
}
