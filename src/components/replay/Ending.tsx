'use client';
import { useGameState } from '../hooks/useGameState.js';
import { outcomeText } from '../runtime/outcomeText.js';
import { useShared } from '../session/context.js';

/** Shows and speaks how a replay's game ended. */
export function Ending() {
  const shared = useShared();
  const text = useGameState(shared.session.summary, ({ status }) =>
    status.outcome ? outcomeText(shared, status) : '',
  );
  return (
    <b className="ga-ending" role="status">
      {text}
    </b>
  );
}
