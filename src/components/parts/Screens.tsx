'use client';
import type { ReactNode } from 'react';
import type { Status } from '../../engine/core/frame.js';
import type { Kinds } from '../../engine/core/game.js';
import { useGame, type GameHandle } from '../hooks/useGame.js';
import { useGameState } from '../hooks/useGameState.js';
import { useShared } from '../session/context.js';
import { outcomeText, scoreTexts, statTexts } from './statusText.js';

/** What a site's own screen gets: the game's status, the best score, and the verbs. */
export type ScreenProps<K extends Kinds = Kinds> = Status & GameHandle<K> & { best: number };

/** An element, or a function that returns one. `null` shows no screen. */
export type Screen<K extends Kinds = Kinds> = ReactNode | ((props: ScreenProps<K>) => ReactNode);

/** Screens that replace the kit's own, one at a time. `won` takes the place of `over` after a win. */
export type ScreensProps<K extends Kinds = Kinds> = {
  [Name in 'ready' | 'paused' | 'over' | 'won']?: Screen<K>;
};

/** Its own component, so that a site's function may use hooks and be written inline. */
function SiteScreen({
  render,
  status,
}: {
  render: (props: ScreenProps) => ReactNode;
  status: Status;
}) {
  const best = useGameState(useShared().session.overlay, (overlay) => overlay.best);
  return render({ ...status, ...useGame(), best });
}

interface CardProps {
  title: string;
  button: string;
  onClick(): void;
  children?: ReactNode;
}

function Card({ title, button, onClick, children }: CardProps) {
  const { focus } = useShared();
  // The button's hit area is the whole screen: see its ::after.
  return (
    <div className="ga-card">
      <b className="ga-title">{title}</b>
      {children}
      <button type="button" className="ga-button" onClick={() => (focus(), onClick())}>
        {button}
      </button>
    </div>
  );
}

function Result({ status }: { status: Status }) {
  const shared = useShared();
  const { session, label, art } = shared;
  const { best, newBest } = useGameState(session.overlay, (overlay) => overlay);
  const notes = statTexts(shared, status).flatMap(({ name, text }) =>
    art.meters?.includes(name) ? [] : text,
  );
  if (best) notes.unshift(label(newBest ? 'newBest' : 'best', { best }));
  return (
    <Card
      title={outcomeText(shared, status)}
      button={label('again')}
      onClick={session.verbs.restart}
    >
      <b className="ga-result">{scoreTexts(shared, status).join(' · ')}</b>
      <p>{notes.join(' · ')}</p>
      <p className="ga-hint">{label('againHint')}</p>
    </Card>
  );
}

/** The ready, paused and game-over screens, and the countdown after a pause. */
export function Screens<K extends Kinds>(screens: ScreensProps<K>) {
  const { session, label } = useShared();
  const { store, overlay, verbs } = session;
  const shown = useGameState(
    store,
    ({ phase, frame }) => phase !== 'playing' && { phase, status: frame.status },
  );
  const { countdown, seed, error } = useGameState(overlay, (state) => state);
  if (error) return null;
  if (!shown)
    return countdown ? (
      <b className="ga-countdown" aria-hidden>
        {countdown}
      </b>
    ) : null;

  const { phase, status } = shown;
  const name = status.outcome === 'won' && screens.won !== undefined ? 'won' : phase;
  const own = screens[name] as Screen;
  let content: ReactNode;
  if (seed) content = <Card title={label(seed)} button={label('retry')} onClick={verbs.start} />;
  else if (own === null) return null;
  else if (own !== undefined)
    content = typeof own === 'function' ? <SiteScreen render={own} status={status} /> : own;
  else if (phase === 'over') content = <Result status={status} />;
  else if (phase === 'paused')
    content = <Card title={label('paused')} button={label('resume')} onClick={verbs.resume} />;
  else {
    content = (
      <Card title={label('title')} button={label('play')} onClick={verbs.start}>
        <p className="ga-for-keys">{label('instructions')}</p>
        <p className="ga-for-touch">{label('touchInstructions')}</p>
      </Card>
    );
  }
  return (
    <div key={name} className="ga-screen" data-screen={seed ?? phase}>
      {own === undefined || seed ? content : <div className="ga-card">{content}</div>}
    </div>
  );
}
