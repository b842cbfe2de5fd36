'use client';
import { useEffect } from 'react';
import { whenLoaded } from '../listen.js';
import type { Session } from '../session/session.js';

/** Plays a session's events while `on`. None of the sound code is downloaded before that. */
export function useSound(session: Session, on: boolean | undefined): void {
  useEffect(
    () =>
      on
        ? whenLoaded(
            import('./playEvents.js'),
            ({ playEvents }) => playEvents(session),
            session.report,
          )
        : undefined,
    [session, on],
  );
}
