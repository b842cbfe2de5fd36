'use client';
import { useEffect } from 'react';
import { useByValue } from '../hooks/useLatest.js';
import { whenLoaded } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
import type { Settings } from '../session/settings.js';

/** Keeps best scores and saved games. Without `storageKey` or `resume`, that code is not downloaded. */
export function useStorage(session: Session, settings: Settings): void {
  const { storageKey, autoSave } = settings;
  const resume = useByValue(settings.resume);
  useEffect(() => {
    if (!storageKey && !resume) return;
    return whenLoaded(
      import('./attachStorage.js'),
      ({ attachStorage }) => attachStorage(session, resume),
      session.report,
    );
  }, [session, storageKey, autoSave, resume]);
}
