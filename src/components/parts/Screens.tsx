'use client';
import type { ReactNode } from 'react';
import type { Status } from '../../engine/core/frame.js';
import type { Kinds } from '../../engine/core/game.js';
import { checkKeys } from '../../engine/core/refuse.js';
import { useGame, type GameHandle } from '../hooks/useGame.js';
import { useGameState } from '../hooks/useGameState.js';
import { useShared } from '../session/context.js';
import { Card } from './Card.js';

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

/** The ready, paused and game-over screens, and the countdown after a pause. */
export function Screens<K extends Kinds>(screens: ScreensProps<K>) {
  const { session, label, runtime, pilots } = useShared();
  const { summary, overlay, verbs } = session;
  const shown = useGameState(
    summary,
    ({ phase, status }) => phase !== 'playing' && { phase, status },
  );
  const { countdown, seed, error } = useGameState(overlay, (state) => state);
  if (error) return null;
  checkKeys(screens, ['ready', 'paused', 'over', 'won'], 'screens');
  if (!shown)
    return countdown ? (
      <b className="ga-countdown" aria-hidden>
        {countdown}
      </b>
    ) : null;

  const { phase, status } = shown;
  // Losing to a pilot earns no coupon.
  const beaten = status.scores.length > 1 && pilots?.[status.winners[0]!];
  const name = status.outcome === 'won' && !beaten && screens.won !== undefined ? 'won' : phase;
  const own = screens[name] as Screen;
  if (own === null && !seed) return null;
  return (
    <div key={name} className="ga-screen" data-screen={seed ?? phase}>
      {own !== undefined && !seed ? (
        <div className="ga-card">
          {typeof own === 'function' ? <SiteScreen render={own} status={status} /> : own}
        </div>
      ) : phase === 'ready' && !seed ? (
        <Card title={label('title')} button={label('play')} onClick={verbs.start}>
          <p className="ga-for-keys">{label('instructions')}</p>
          <p className="ga-for-touch">{label('touchInstructions')}</p>
        </Card>
      ) : (
        runtime && <runtime.LaterCard status={status} />
      )}
    </div>
  );
}
