'use client';
import type { ReactNode } from 'react';
import { isBarred } from '../../session/screen.js';
import { useScreen, useShared } from '../context.js';
import { Logo } from './Logo.js';
import { SourceNotes } from './SourceNotes.js';

/** A button that also gives the game the keyboard, since it goes away with its card. */
function CardButton(props: { name: string; isMinor?: boolean; onClick(): void }) {
  const { name, isMinor, onClick } = props;
  const { label, focus } = useShared();

  function click() {
    focus();
    onClick();
  }

  return (
    <button type="button" className="ga-button" data-minor={isMinor} onClick={click}>
      {label(name)}
    </button>
  );
}

/** Begins a game, unless a contest lets none begin. */
export function PlayButton(props: { name: string; isMinor?: boolean; onClick(): void }) {
  return !useScreen(isBarred) && <CardButton {...props} />;
}

/** Offers another game that is saved, such as one from a second tab. */
export function OtherGameButton() {
  const { session } = useShared();
  const hasOtherGame = useScreen(({ hasOtherGame }) => hasOtherGame);
  return hasOtherGame && <CardButton name="otherGame" isMinor onClick={session.openOtherGame} />;
}

interface CardProps {
  title: string;
  /** What is said under the title. */
  subtitle?: ReactNode;
  /** What stands beside the two, or follows them. */
  summary?: ReactNode;
  /** The part of the board that it keeps to. */
  place?: string;
  children: ReactNode;
}

/** One of the kit's own screens: a logo and a title, and what follows them. */
export function Card({ title, subtitle, summary, place, children }: CardProps) {
  const { logo } = useShared().settings.theme;
  return (
    <div className="ga-card" data-place={place}>
      <div className="ga-summary">
        <div className="ga-heading">
          <Logo logo={logo} />
          <div className="ga-titles">
            <b className="ga-title">{title}</b>
            {subtitle}
          </div>
        </div>
        {summary}
      </div>
      {children}
      <OtherGameButton />
    </div>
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
      <SourceNotes />
      <CardButton name="resume" onClick={session.verbs.resume} />
      <PlayButton name="newGame" isMinor onClick={session.playAgain} />
    </Card>
  );
}
