'use client';
import { useEffect } from 'react';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { watchStore } from '../session/watchStore.js';
import { useGameLoop } from './useGameLoop.js';
import { useGameState } from './useGameState.js';

const COUNTDOWN_STEP_MS = 300;

const autoStarted = new WeakSet<Session>();

/** Runs a session: callbacks, `autoStart`, a controlled `paused`, the countdown and the clock. */
export function useLifeCycle(session: Session, settings: Settings, inView: boolean): void {
  const { store, overlay, verbs } = session;
  const { autoStart, paused, speed, pilots, controls } = settings;
  const phase = useGameState(store, (state) => state.phase);
  const { countdown, error } = useGameState(overlay, (state) => state);

  useEffect(() => watchStore(session), [session]);

  useEffect(() => {
    if (!autoStart || !inView || autoStarted.has(session)) return;
    autoStarted.add(session);
    verbs.start();
  }, [autoStart, inView, session, verbs]);

  useEffect(() => {
    if (paused !== undefined && !error) store[paused ? 'pause' : 'resume']();
  }, [paused, phase, store, error]);

  useEffect(() => {
    if (!countdown) return;
    const timer = setTimeout(
      () => overlay.setState({ countdown: countdown - 1 }),
      COUNTDOWN_STEP_MS,
    );
    return () => clearTimeout(timer);
  }, [countdown, overlay]);

  useGameLoop(store, {
    speed,
    pilots,
    halted: !inView || !!countdown || !!error || controls?.stepMode,
    onError: session.fail,
  });
}
