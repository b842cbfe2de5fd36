'use client';
import type { ReactNode } from 'react';
import { outcomeText, scoreTexts, statTexts } from '../../looks/labels/statusText.js';
import { useScreen, useShared } from '../context.js';

/** A button that also gives the game the keyboard, since it goes away with its card. */
function CardButton(props: { name: string; className?: string; onClick(): void }) {
  const { name, className = 'ga-button', onClick } = props;
  const { label, focus } = useShared();

  function click() {
    focus();
    onClick();
  }

  return (
    <button type="button" className={className} onClick={click}>
      {label(name)}
    </button>
  );
}

function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <div className="ga-card">
      <b className="ga-title">{title}</b>
      {children}
    </div>
  );
}

/** Says how to play, and starts the game. */
export function ReadyCard() {
  const { session, label } = useShared();
  return (
    <Card title={label('title')}>
      <p className="ga-for-keys">{label('instructions')}</p>
      <p className="ga-for-touch">{label('touchInstructions')}</p>
      <CardButton name="play" onClick={session.play} />
    </Card>
  );
}

/** Says that the seed is on its way or has failed, and asks again. */
export function SeedCard({ seed }: { seed: 'waiting' | 'failed' }) {
  const { session, label } = useShared();
  return (
    <Card title={label(seed)}>
      <CardButton name="retry" onClick={session.play} />
    </Card>
  );
}

/** Goes on with the game, or gives it up. */
export function PausedCard() {
  const { session, label } = useShared();
  return (
    <Card title={label('paused')}>
      <CardButton name="resume" onClick={session.verbs.resume} />
      <CardButton name="newGame" className="ga-icon" onClick={session.playAgain} />
    </Card>
  );
}

/** Says how the game ended, and offers another. */
export function OverCard() {
  const { session, settings, label } = useShared();
  const { art } = settings;
  const { status, best, newBest } = useScreen(({ status, best, newBest }) => ({
    status,
    best,
    newBest,
  }));
  const stats = statTexts(label, status).filter(({ name }) => !art.meters?.includes(name));
  const notes = stats.map(({ text }) => text);
  if (best) notes.unshift(label(newBest ? 'newBest' : 'best', { best }));
  return (
    <Card title={outcomeText(label, status)}>
      <b className="ga-result">{scoreTexts(label, art, status).join(' · ')}</b>
      <p>{notes.join(' · ')}</p>
      <p className="ga-for-keys">{label('againHint')}</p>
      <CardButton name="again" onClick={session.playAgain} />
    </Card>
  );
}
