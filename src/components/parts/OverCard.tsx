'use client';
import { useEffect, useState } from 'react';
import { outcomeTexts, scoreTexts, statTexts } from '../../looks/labels/statusText.js';
import { useScreen, useShared } from '../context.js';
import { Card, PlayButton } from './Card.js';
import { Scores, Sign, TROPHY } from './Figure.js';
import { SourceNotes } from './SourceNotes.js';

const COUNT_UP_MS = 600;
const CONFETTI = Array.from({ length: 20 }, (_, piece) => piece);

/** Goes from 0 to 1 once the card has come into view; at once where nothing may move. */
function useProgress(): number {
  const { isStill, isShown } = useScreen(({ still, settings, justEnded }) => ({
    isStill: still || !settings.smooth,
    isShown: !justEnded,
  }));
  const [progress, setProgress] = useState(0);
  useEffect(() => {
    if (isStill || !isShown) return;
    const began = performance.now();
    let request = requestAnimationFrame(function count() {
      const share = Math.min((performance.now() - began) / COUNT_UP_MS, 1);
      setProgress(1 - (1 - share) ** 2);
      if (share < 1) request = requestAnimationFrame(count);
    });
    return () => cancelAnimationFrame(request);
  }, [isStill, isShown]);
  return isStill ? 1 : progress;
}

/** The scores, counting up. Their words give the final ones from the start. */
function Result() {
  const { settings, label } = useShared();
  const status = useScreen(({ status }) => status);
  const progress = useProgress();
  const shown = status.scores.map((score) => (progress < 1 ? Math.round(score * progress) : score));
  return (
    <div className="ga-result">
      <Scores scores={shown} texts={scoreTexts(label, settings.art, status)} />
    </div>
  );
}

function NewBest({ best }: { best: number }) {
  const { settings, label } = useShared();
  return (
    <b className="ga-new-best">
      <Sign icon={TROPHY} />
      {label('newBest', { best })}
      {settings.smooth && CONFETTI.map((piece) => <i key={piece} className="ga-confetti" />)}
    </b>
  );
}

/** Says how the game ended, and offers another. */
export function OverCard() {
  const { session, settings, label } = useShared();
  const { status, cause, best, newBest } = useScreen((screen) => {
    const { status, cause, best, newBest } = screen;
    return { status, cause, best, newBest };
  });
  const [headline, reason] = outcomeTexts(label, { status, cause, settings });
  const stats = statTexts(label, status).filter(({ name }) => !settings.art.meters?.includes(name));
  const notes = stats.map(({ text }) => text);
  if (best && !newBest) notes.unshift(label('best', { best }));
  const summary = (
    <>
      <span className="ga-line">{reason}</span>
      <Result />
      {newBest && <NewBest best={best} />}
      <span className="ga-note">{notes.join(' · ')}</span>
      <span className="ga-line ga-for-keys">{label('againHint')}</span>
    </>
  );
  return (
    <Card title={headline} summary={summary}>
      <SourceNotes />
      <PlayButton name="again" onClick={session.playAgain} />
    </Card>
  );
}
