'use client';
import type { Status } from '../../engine/core/frame.js';
import { useGameState } from '../hooks/useGameState.js';
import { Card } from '../parts/Card.js';
import { scoreTexts, statTexts } from '../parts/statusText.js';
import { useShared } from '../session/context.js';
import { outcomeText } from './outcomeText.js';

/** The screens that follow the ready screen: waiting for a seed, paused, and game over. */
export function LaterCard({ status }: { status: Status }) {
  const shared = useShared();
  const { session, label, art, focus } = shared;
  const { verbs } = session;
  const { best, newBest, seed } = useGameState(session.overlay, (overlay) => overlay);
  if (seed) return <Card title={label(seed)} button={label('retry')} onClick={verbs.start} />;
  if (!status.outcome) {
    const other = (
      <button type="button" className="ga-icon" onClick={() => (focus(), verbs.restart())}>
        {label('newGame')}
      </button>
    );
    return (
      <Card title={label('paused')} button={label('resume')} onClick={verbs.resume} other={other} />
    );
  }

  const notes = statTexts(shared, status).flatMap(({ name, text }) =>
    art.meters?.includes(name) ? [] : text,
  );
  if (best) notes.unshift(label(newBest ? 'newBest' : 'best', { best }));
  return (
    <Card title={outcomeText(shared, status)} button={label('again')} onClick={verbs.restart}>
      <b className="ga-result">{scoreTexts(shared, status).join(' · ')}</b>
      <p>{notes.join(' · ')}</p>
      <p className="ga-for-keys">{label('againHint')}</p>
    </Card>
  );
}
