'use client';
import { useMemo, useState, type ReactElement } from 'react';
import type { Kinds } from '../../engine/core/game.js';
import { openReplay } from '../../engine/replay/open.js';
import { useDownload } from '../hooks/useDownload.js';
import { useByValue, useLatest } from '../hooks/useLatest.js';
import { useReportedError } from '../hooks/useReportedError.js';
import { attempt } from '../session/errors.js';
import { createSession } from '../session/session.js';
import { Ending } from './Ending.js';
import { createPlayback } from './playback.js';
import { RunningReplay } from './RunningReplay.js';
import type { ReplayProps } from './settings.js';

/** The games' own runtime, with a replay's ending in the place of the score bar's buttons. */
const downloadRuntime = () =>
  import('../runtime/index.js').then((runtime) => ({
    ...runtime,
    BarButtons: () => <Ending Buttons={runtime.BarButtons} />,
  }));

/** Shows a replay of any game, with play, pause, speed, step and a seek bar. A bad one is explained in its box. */
export function Replay<K extends Kinds>(props: ReplayProps<K>): ReactElement {
  const { game, replay, limits = {}, ...rest } = props as unknown as ReplayProps;
  const { art, theme, renderer, cellSize, smooth, sound, labels, ...more } = rest;
  const { speed = 1, autoStart, onError, ...attributes } = more;
  const [picked, setSpeed] = useState<number>();
  const look = { art, theme, renderer, cellSize, smooth, sound, labels };
  const settings = { ...look, speed: picked ?? speed, autoStart, onError };

  const latest = useLatest(settings);
  const source = useByValue(replay);
  const allowed = useByValue(limits);
  const made = useMemo(
    () =>
      attempt(() => {
        const playback = createPlayback(openReplay(source, game, allowed));
        // Nobody plays, so the board takes no input and a loss of focus pauses nothing.
        return {
          playback,
          session: { ...createSession(playback.store, latest), humans: () => [] },
        };
      }),
    [source, game, allowed, latest],
  );
  const opened = made instanceof Error ? undefined : made;
  const runtime = useDownload(downloadRuntime, opened?.session);
  const error = opened
    ? attempt(() => runtime?.checkSettings(opened.session.store.getState().frame, settings))
    : (made as Error);
  useReportedError(error, onError);

  return error || !opened ? (
    <div {...attributes} className={`ga ${attributes.className ?? ''}`} data-game={game?.id}>
      <p className="ga-error" role="alert">
        {error?.message}
      </p>
    </div>
  ) : (
    <RunningReplay
      {...opened}
      {...{ settings, attributes }}
      downloaded={runtime}
      onSpeed={setSpeed}
    />
  );
}
