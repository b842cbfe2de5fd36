'use client';
import { useEffect } from 'react';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { useGameLoop } from './useGameLoop.js';
import { useGameState } from './useGameState.js';

const COUNTDOWN_STEP_MS = 300;

/** Runs a session's countdown, and then its clock for as long as the game is in view. */
export function useClock(
  { store, overlay, fail }: Session,
  { speed, pilots, controls }: Settings,
): void {
  const { countdown, away, error } = useGameState(overlay, (state) => state);

  useEffect(() => {
    if (!countdown) return;
    const timer = setTimeout(
      () => overlay.setState({ countdown: countdown - 1 }),
      COUNTDOWN_STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [countdown, overlay]);

  const halted = away || !!countdown || !!error || controls?.stepMode;
  useGameLoop(store, { speed, pilots, halted, onError: fail });
}
