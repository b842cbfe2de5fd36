'use client';
import { useEffect, useRef } from 'react';
import type { Phase } from '../../engine/store/store.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';

/** Makes a session follow its props: `autoStart` and a controlled `paused`. */
export function useLifeCycle(
  session: Session,
  { autoStart, paused }: Settings,
  phase: Phase,
): void {
  const autoStarted = useRef<Session>(null);

  useEffect(() => {
    if (!autoStart || autoStarted.current === session) return;
    autoStarted.current = session;
    session.verbs.start();
  }, [autoStart, session]);

  useEffect(() => {
    if (paused === undefined || session.overlay.getState().error) return;
    session.store[paused ? 'pause' : 'resume']();
  }, [paused, phase, session]);
}
