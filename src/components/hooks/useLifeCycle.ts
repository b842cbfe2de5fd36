'use client';
import { useEffect, useRef } from 'react';
import type { Phase } from '../../engine/store/store.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';
import { watchStore } from '../session/watchStore.js';

/** Makes a session follow its props: callbacks, `autoStart` and a controlled `paused`. */
export function useLifeCycle(
  session: Session,
  { autoStart, paused }: Settings,
  phase: Phase,
  mounted: boolean,
): void {
  const autoStarted = useRef<Session>(null);

  useEffect(() => watchStore(session), [session]);

  useEffect(() => {
    if (!autoStart || !mounted || autoStarted.current === session) return;
    autoStarted.current = session;
    session.verbs.start();
  }, [autoStart, mounted, session]);

  useEffect(() => {
    if (paused === undefined || session.overlay.getState().error) return;
    session.store[paused ? 'pause' : 'resume']();
  }, [paused, phase, session]);
}
