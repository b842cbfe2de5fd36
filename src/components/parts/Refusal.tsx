'use client';
import type { HTMLAttributes } from 'react';

interface Props {
  error: Error;
  gameId: string | undefined;
  attributes: HTMLAttributes<HTMLDivElement>;
}

/** Stands in for a game or a replay whose props are bad, and says why. */
export const Refusal = ({ error, gameId, attributes }: Props) => (
  <div {...attributes} className={`ga ${attributes.className ?? ''}`} data-game={gameId}>
    <p className="ga-error" role="alert">
      {error.message}
    </p>
  </div>
);
