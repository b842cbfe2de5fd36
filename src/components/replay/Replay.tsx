'use client';
import { useMemo, useState, type ReactElement } from 'react';
import type { Kinds } from '../../engine/core/game.js';
import { openReplay } from '../../engine/replay/open.js';
import { useByValue, useLatest } from '../hooks/useLatest.js';
import { useRuntime } from '../hooks/useRuntime.js';
import { Refusal } from '../parts/Refusal.js';
import { attempt } from '../session/errors.js';
import { createSession } from '../session/session.js';
import { createPlayback } from './playback.js';
import { RunningReplay, type ReplaySession } from './RunningReplay.js';
import type { ReplayProps } from './settings.js';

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
  const session = useMemo(
    () =>
      attempt(() => {
        const playback = createPlayback(openReplay(source, game, allowed));
        // Nobody plays, so the board takes no input and a loss of focus pauses nothing.
        return { ...createSession(playback.store, latest), humans: () => [], playback };
      }),
    [source, game, allowed, latest],
  );
  const runtime = useRuntime(session, settings);

  return runtime instanceof Error ? (
    <Refusal error={runtime} gameId={game?.id} attributes={attributes} />
  ) : (
    <RunningReplay
      {...{ settings, attributes, runtime }}
      session={session as ReplaySession}
      onSpeed={setSpeed}
    />
  );
}
