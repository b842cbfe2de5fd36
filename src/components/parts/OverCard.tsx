'use client';
import { Fragment, useEffect, useState } from 'react';
import { boardOf } from '../../browser/attachBoard.js';
import { endPlace } from '../../looks/clearBand.js';
import { endingOf, lineText, scoreTexts, statTexts } from '../../looks/labels/statusText.js';
import { useScreen, useShared } from '../context.js';
import { useGameState } from '../hooks/useGameState.js';
import { Card, PlayButton } from './Card.js';
import { Scores, Sign, SignedLine, TROPHY } from './Figure.js';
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
      <Scores
        scores={shown}
        texts={scoreTexts(label, settings.art, status)}
        winners={status.winners}
      />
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

/** Says how the game ended and why, then the score, and offers another. It leaves the crash in view. */
export function OverCard() {
  const { session, settings, label } = useShared();
  const { best, newBest } = useScreen(({ best, newBest }) => ({ best, newBest }));
  const frame = useGameState(session.store, ({ frame }) => frame);
  const { headline, cause } = endingOf(frame, settings);
  const { meters = [], urgent = [] } = settings.art;
  const notes = statTexts(label, frame.status)
    .filter(({ name }) => !meters.includes(name) && !urgent.includes(name))
    .map(({ text }) => text);
  if (best && !newBest && frame.status.scores.length === 1) notes.unshift(label('best', { best }));
  const summary = (
    <>
      <Result />
      <div className="ga-records">
        {newBest && <NewBest best={best} />}
        <span className="ga-note">
          {notes.map((note, i) => (
            <Fragment key={note}>
              {i > 0 && ' · '}
              <span className="ga-clause">{note}</span>
            </Fragment>
          ))}
        </span>
        <span className="ga-line ga-for-keys">{label('againHint')}</span>
      </div>
    </>
  );
  return (
    <Card
      title={lineText(label, headline)}
      subtitle={cause && <SignedLine line={cause} className="ga-cause" />}
      summary={summary}
      place={endPlace(frame, boardOf(session)?.viewport.inView())}
    >
      <SourceNotes />
      <PlayButton name="again" onClick={session.playAgain} />
    </Card>
  );
}
