'use client';
import { useEffect, useId, useRef, useState } from 'react';
import { useDownload } from '../hooks/useDownload.js';
import { useGameState } from '../hooks/useGameState.js';
import { useByValue } from '../hooks/useLatest.js';
import { useReducedMotion } from '../hooks/useReducedMotion.js';
import { useStylesheetCheck } from '../hooks/useStylesheetCheck.js';
import { createLabel } from '../labels/labels.js';
import { Board } from '../parts/Board.js';
import { Boundary } from '../parts/Boundary.js';
import { Score } from '../parts/Score.js';
import { SharedContext, type Shared } from '../session/context.js';
import { attempt } from '../session/errors.js';
import type { Session } from '../session/session.js';
import { handleKey } from './keys.js';
import { replayEnglish } from './labels.js';
import type { Playback } from './playback.js';
import type { ReplaySettings, RootAttributes } from './settings.js';
import { Transport } from './Transport.js';

interface Props {
  playback: Playback;
  session: Session;
  settings: ReplaySettings & { speed: number };
  attributes: RootAttributes;
  downloaded: Shared['runtime'];
  onSpeed(speed: number): void;
}

/** Loads the timeline, and plays it once if it `starts`. */
function useLoading(playback: Playback, session: Session, starts: boolean | undefined) {
  const isLoaded = useGameState(playback.loaded, Boolean);
  const started = useRef<Playback>(undefined);
  useEffect(() => playback.load(session.fail), [playback, session]);
  useEffect(() => {
    if (!starts || !isLoaded || started.current === playback) return;
    started.current = playback;
    playback.store.resume();
  }, [starts, isLoaded, playback]);
}

/** The root element of a replay that could be opened, and its parts. */
export function RunningReplay({
  playback,
  session,
  settings,
  attributes,
  downloaded,
  onSpeed,
}: Props) {
  const [root, setRoot] = useState<HTMLElement | null>(null);
  const { game } = session.store.getInitialState().frame;
  const playing = useGameState(session.store, ({ phase }) => phase === 'playing');
  const error = useGameState(session.overlay, (overlay) => overlay).error;
  const moreArt = useDownload(settings.art?.load, session);
  const runtime = root && (moreArt || !settings.art?.load) ? downloaded : undefined;
  const art = useByValue({ ...settings.art, ...moreArt });
  const theme = useByValue(settings.theme ?? art.theme ?? {});
  const still = useReducedMotion();
  const label = createLabel(game.id, { ...settings.labels }, { ...replayEnglish, ...art.labels });
  // The root is outside the boundary, where a label that throws would unmount the page.
  const rootLabel = (name: string) => `${attempt(() => label(name))}`;
  const helpId = useId();
  const focus = () => root?.focus({ preventScroll: true });

  useStylesheetCheck(root);
  useLoading(playback, session, settings.autoStart && !still);

  return (
    <div
      role="group"
      tabIndex={0}
      aria-label={rootLabel('replay')}
      aria-describedby={helpId}
      {...attributes}
      ref={setRoot}
      className={`ga ${attributes.className ?? ''}`}
      data-game={game.id}
      data-phase={playing ? 'playing' : 'paused'}
      onKeyDown={(event) => {
        attributes.onKeyDown?.(event);
        handleKey(event, playback);
      }}
    >
      <p id={helpId} hidden>
        {rootLabel('replayHelp')}
      </p>
      <SharedContext.Provider value={{ ...settings, session, art, theme, label, runtime, focus }}>
        <Boundary error={error} onError={session.fail}>
          {runtime && <runtime.Attachments root={root!} />}
          <Board>
            <Score />
            <Transport playback={playback} speed={settings.speed} onSpeed={onSpeed} />
          </Board>
        </Boundary>
      </SharedContext.Provider>
      {error && (
        <p className="ga-error" role="alert">
          {error.message}
        </p>
      )}
    </div>
  );
}
