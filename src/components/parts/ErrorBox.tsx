'use client';
import type { Label } from '../../looks/labels/labels.js';
import { resultOrError } from '../../session/errors.js';

/** Labels for use outside a boundary, where one of a site's that throws would unmount the page. */
export const safely =
  (label: Label): Label =>
  (name, values) =>
    String(resultOrError(() => label(name, values)));

interface Props {
  error: string;
  /** Gives the error a button. Its action must take the focus, since the button goes away. */
  retry?: { label: Label; action(): void };
}

/** Says what has gone wrong, in place of a game, a replay or a leaderboard. */
export function ErrorBox({ error, retry }: Props) {
  return (
    <p className="ga-error" role="alert">
      {error}
      {retry && (
        <button type="button" className="ga-button" onClick={retry.action}>
          {safely(retry.label)('retry')}
        </button>
      )}
    </p>
  );
}
