'use client';
import type { ReactNode } from 'react';
import { useGameState } from '../hooks/useGameState.js';
import { useShared } from '../session/context.js';
import { scoreTexts, statTexts } from './statusText.js';

/** The bar with the scores, the best score, the game's stats, any children, and the pause and mute buttons. */
export function Score({ children }: { children?: ReactNode }) {
  const shared = useShared();
  const { session, art, label, runtime } = shared;
  const status = useGameState(session.summary, ({ status }) => status);
  const best = useGameState(session.overlay, (overlay) => overlay.best);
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
      {runtime && <runtime.BarButtons />}
    </div>
  );
}
