'use client';
import { useEffect, useRef } from 'react';
import { sameValue } from '../../engine/core/sameValue.js';
import { useLatest } from '../hooks/useLatest.js';
import { useShared } from '../session/context.js';
import { scoreTexts } from '../parts/statusText.js';
import { outcomeText } from './LaterCard.js';

/** A changing score is spoken at most this often. */
const SCORE_PAUSE_MS = 1500;

/** The live region of `<Announcer>`. */
export function Announcements() {
  const shared = useShared();
  const latest = useLatest(shared);
  const region = useRef<HTMLParagraphElement>(null);
  const { session } = shared;

  useEffect(() => {
    let spokenAt = -Infinity;
    let unspoken = false;
    // No timer: a score that has to wait is spoken on a later tick.
    return session.store.subscribe(({ frame, phase }, before) => {
      const { art, label, controls } = latest();
      const { status } = frame;
      const human = session.humans().length > 0;
      const stepped = controls?.stepMode && phase === 'playing';
      const turned = phase !== before.phase;
      unspoken = !turned && (unspoken || !sameValue(status.scores, before.frame.status.scores));
      if (
        !human ||
        !(turned || stepped || (unspoken && performance.now() - spokenAt > SCORE_PAUSE_MS))
      )
        return;
      const node = region.current;
      if (!node) return;
      const text = [
        turned &&
          phase !== 'ready' &&
          (phase === 'over' ? outcomeText(latest(), status) : label(phase)),
        ...(unspoken || phase === 'over' ? scoreTexts(latest(), status) : []),
        stepped && art.describe?.(frame, label),
      ]
        .filter(Boolean)
        .join('. ');
      // The same words twice would not be spoken again.
      node.textContent = text === node.textContent ? `${text}.` : text;
      if (unspoken) spokenAt = performance.now();
      unspoken = false;
    });
  }, [session, latest]);

  return <p ref={region} className="ga-spoken" role="status" aria-live="polite" />;
}
