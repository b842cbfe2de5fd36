'use client';
import { useEffect } from 'react';
import { whenLoaded } from '../listen.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';

/** Keeps a session's best score under `storageKey`. Without one, this code is not downloaded. */
export function useStorage(session: Session, { storageKey }: Settings): void {
  useEffect(() => {
    if (!storageKey) return;
    return whenLoaded(
      import('./bestScore.js'),
      ({ keepBestScore }) => keepBestScore(session, storageKey),
      session.report,
    );
  }, [session, storageKey]);
}
