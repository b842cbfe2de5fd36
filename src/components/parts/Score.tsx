'use client';
import type { ReactNode } from 'react';
import { useGameState } from '../hooks/useGameState.js';
import { useShared } from '../session/context.js';
import { scoreTexts, statTexts } from './statusText.js';

const PAUSE = 'M8 5v14M16 5v14';
const PLAY = 'M8 5v14l11-7z';
const SPEAKER = 'M4 10v4h3l4 4V6l-4 4z';

/** A round button in the score bar. `path` is drawn as lines in a box of 24 × 24. */
export function IconButton({
  name,
  path,
  onClick,
}: {
  name: string;
  path: string;
  onClick(): void;
}) {
  return (
    <button type="button" className="ga-icon" aria-label={name} title={name} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden>
        <path d={path} />
      </svg>
    </button>
  );
}

/** The bar with the scores, the best score, the game's stats, and the mute and pause buttons. */
export function Score({ children }: { children?: ReactNode }) {
  const shared = useShared();
  const { session, art, label, sound, hasDemo, focus } = shared;
  const { store, overlay, verbs } = session;
  const { status, phase } = useGameState(store, ({ frame, phase }) => ({
    status: frame.status,
    phase,
  }));
  const { best, muted, demoStopped } = useGameState(overlay, (state) => state);
  const stats = statTexts(shared, status).filter(({ name }) => !art.summary?.includes(name));

  return (
    <div className="ga-score">
      <div className="ga-figures">
        {scoreTexts(shared, status).map((text, player) => (
          <b key={player} data-player={status.scores.length > 1 ? player : undefined}>
            {text}
          </b>
        ))}
        {best > 0 && <span>{label('best', { best })}</span>}
        {stats.map(({ name, value, text }) =>
          art.meters?.includes(name) ? (
            <progress key={name} max={100} value={value} aria-label={text} />
          ) : (
            <span key={name}>{text}</span>
          ),
        )}
      </div>
      {children}
      {sound && (
        <IconButton
          name={label(muted ? 'unmute' : 'mute')}
          path={SPEAKER + (muted ? 'm12 0 5 4m0-4-5 4' : 'm11 0q2 2 0 4m3-7q5 5 0 10')}
          onClick={() => {
            overlay.setState({ muted: !muted });
            // Space must fire again, not press this button.
            if (phase === 'playing') focus();
          }}
        />
      )}
      {hasDemo && (
        <IconButton
          name={label(demoStopped ? 'playDemo' : 'stopDemo')}
          path={demoStopped ? PLAY : PAUSE}
          onClick={() => overlay.setState({ demoStopped: !demoStopped })}
        />
      )}
      {phase === 'playing' && (
        <IconButton name={label('pause')} path={PAUSE} onClick={verbs.pause} />
      )}
    </div>
  );
}
