'use client';
import { useEffect, useRef } from 'react';
import { sameValue } from '../../engine/core/sameValue.js';
import { useLatest } from '../hooks/useLatest.js';
import { stopAll, type Stop } from '../../browser/listen.js';
import { scoreTexts } from '../parts/statusText.js';
import { useShared, type Shared } from '../session/context.js';
import { outcomeText } from './outcomeText.js';

/** A changing score is spoken at most this often. */
const SCORE_PAUSE_MS = 1500;

/** Writes what happens in a person's game into a live region. */
function announce(region: HTMLElement, latest: () => Shared): Stop {
  const { store, overlay, humans, notify } = latest().session;
  let spokenAt = -Infinity;
  let unspoken = false;

  function say(...sentences: unknown[]) {
    if (!humans().length) return;
    const text = sentences
      .filter(Boolean)
      .join('. ')
      .replace(/(\p{P})\. /gu, '$1 ');
    // The same words twice would not be spoken again.
    region.textContent = text && text === region.textContent ? `${text}.` : text;
  }

  const follow: Parameters<typeof store.subscribe>[0] = ({ frame, phase }, before) => {
    const shared = latest();
    const { art, label, controls } = shared;
    const { status } = frame;
    const turned = phase !== before.phase;
    const stepped = controls?.stepMode && phase === 'playing';
    unspoken = !turned && (unspoken || !sameValue(status.scores, before.frame.status.scores));
    // No timer: a score that has to wait is spoken on a later tick.
    const scoreDue = unspoken && performance.now() - spokenAt > SCORE_PAUSE_MS;
    if (!turned && !stepped && !scoreDue) return;
    if (phase === 'over') say(outcomeText(shared, status), ...scoreTexts(shared, status));
    else {
      say(
        turned && phase !== 'ready' && label(phase),
        ...(unspoken ? scoreTexts(shared, status) : []),
        stepped && art.describe?.(frame, label),
      );
    }
    if (unspoken) spokenAt = performance.now();
    unspoken = false;
  };

  return stopAll(
    store.subscribe((state, before) => notify(follow, state, before)),
    overlay.subscribe(
      ({ seed }, before) => seed && seed !== before.seed && say(latest().label(seed)),
    ),
  );
}

/** The live region of `<Announcer>`. */
export function Announcements() {
  const shared = useShared();
  const latest = useLatest(shared);
  const region = useRef<HTMLParagraphElement>(null);
  useEffect(() => announce(region.current!, latest), [shared.session, latest]);
  return <p ref={region} className="ga-spoken" role="status" aria-live="polite" />;
}
