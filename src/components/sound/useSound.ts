'use client';
import { useEffect } from 'react';
import { useLatest } from '../hooks/useLatest.js';
import { whenLoaded } from '../../browser/listen.js';
import type { Session } from '../session/session.js';
import type { Art } from '../../looks/art.js';

/** Plays a session's events while `on`. None of the sound code is downloaded before that. */
export function useSound(session: Session, art: Art, on: boolean | undefined): void {
  const latestArt = useLatest(art);
  useEffect(() => {
    if (!on) return;
    return whenLoaded(
      Promise.all([import('./playEvents.js'), latestArt().sounds?.()]),
      ([{ playEvents }, own]) => playEvents(session, own?.sounds),
      session.report,
    );
  }, [session, latestArt, on]);
}
