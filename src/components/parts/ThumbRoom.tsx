'use client';
import { isSwiped } from '../../session/keys.js';
import { useScreen, useShared } from '../context.js';

const ARROWS = 'm9 5 3-3 3 3m4 4 3 3-3 3m-4 4-3 3-3-3m-4-4-3-3 3-3m7 1a2 2 0 1 0 .01 0';

/** In full screen, marks the room under the board as a place where one person's thumb steers and hides nothing. */
export function ThumbRoom() {
  const { session, settings } = useShared();
  const isWanted = useScreen(({ fullscreen }) => !!fullscreen && session.humans().length === 1);
  if (!isWanted || settings.fit || !isSwiped(session.game) || session.game.taps) return null;
  return (
    <div className="ga-thumb-room ga-for-touch" aria-hidden>
      <svg className="ga-thumb-arrows" viewBox="0 0 24 24">
        <path d={ARROWS} />
      </svg>
    </div>
  );
}
