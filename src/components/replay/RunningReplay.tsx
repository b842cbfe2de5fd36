'use client';
import { useEffect, useRef } from 'react';
import { useGameState } from '../hooks/useGameState.js';
import { useReducedMotion } from '../hooks/useReducedMotion.js';
import { useSharing } from '../hooks/useSharing.js';
import { Board } from '../parts/Board.js';
import { RootElement } from '../parts/RootElement.js';
import { Score } from '../parts/Score.js';
import type { Shared } from '../session/context.js';
import type { Session } from '../session/session.js';
import { Ending } from './Ending.js';
import { handleKey } from './keys.js';
import { replayEnglish } from './labels.js';
import type { Playback } from './playback.js';
import type { ReplaySettings, RootAttributes } from './settings.js';
import { Transport } from './Transport.js';

export type ReplaySession = Session & { playback: Playback };

interface Props {
  session: ReplaySession;
  settings: ReplaySettings & { speed: number };
  attributes: RootAttributes;
  runtime: Shared['runtime'];
  onSpeed(speed: number): void;
}

/** Loads the timeline, and plays it once if it `starts`. */
function useLoading({ playback, fail }: ReplaySession, starts: boolean | undefined) {
  const isLoaded = useGameState(playback.loaded, Boolean);
  const started = useRef<Playback>(undefined);
  useEffect(() => playback.load(fail), [playback, fail]);
  useEffect(() => {
    if (!starts || !isLoaded || started.current === playback) return;
    started.current = playback;
    playback.store.resume();
  }, [starts, isLoaded, playback]);
}

/** A replay that could be opened: its parts and its keys. */
export function RunningReplay({ session, settings, attributes, runtime, onSpeed }: Props) {
  const { playback } = session;
  const shared = useSharing(session, settings, runtime, replayEnglish);
  const still = useReducedMotion();
  useLoading(session, settings.autoStart && !still);

  return (
    <RootElement
      role="group"
      {...attributes}
      shared={{ ...shared, pausesElsewhere: true }}
      texts={['replay', 'replayHelp']}
      onKeyDown={(event) => {
        attributes.onKeyDown?.(event);
        handleKey(event, playback);
      }}
    >
      <Board>
        <Score>
          <Ending />
        </Score>
        <Transport playback={playback} speed={settings.speed} onSpeed={onSpeed} />
      </Board>
    </RootElement>
  );
}
