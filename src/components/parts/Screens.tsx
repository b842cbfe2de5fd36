'use client';
import { forwardRef, useEffect, useRef } from 'react';
import type { CSSProperties, MouseEvent, ReactElement, ReactNode, Ref } from 'react';
import type { Kinds } from '../../engine/core/game.js';
import type { Status } from '../../engine/core/status.js';
import { SETTINGS, type SCREENS } from '../../session/props.js';
import { useScreen, useShared } from '../context.js';
import { useGame, type GameHandle } from '../hooks/useGame.js';
import { OtherGameButton, PausedCard, SeedCard } from './Card.js';
import { OverCard } from './OverCard.js';
import { classNames } from './part.js';
import { Prelude } from './Prelude.js';
import { ReadyCard } from './ReadyCard.js';
import { SourceNotes } from './SourceNotes.js';

/** What a site's own screen gets: the game's status, the best score, and the verbs. */
export type ScreenProps<K extends Kinds = Kinds> = Status & GameHandle<K> & { best: number };

/** An element, or a function that returns one. `null` shows no screen. */
export type Screen<K extends Kinds = Kinds> = ReactNode | ((props: ScreenProps<K>) => ReactNode);

type ScreenName = (typeof SCREENS)[number];

/** Screens that replace the kit's own, one at a time. `won` takes the place of `over` after a win. */
export type ScreensProps<K extends Kinds = Kinds> = { [Name in ScreenName]?: Screen<K> };

type Props<K extends Kinds = Kinds> = ScreensProps<K> & {
  className?: string;
  style?: CSSProperties;
};

const CARDS = { ready: ReadyCard, paused: PausedCard, over: OverCard };

const FORM = 'form,input:not(.ga-field),textarea';

/** Whether a site's screen has something to fill in. A custom element's screen is behind a slot. */
function holdsForm(card: Element | null): boolean {
  const parts = card ? [card, ...(card.querySelector('slot')?.assignedElements() ?? [])] : [];
  return parts.some((part) => part.matches(FORM) || part.querySelector(FORM));
}

/** Its own component, so that a site's function may use hooks and be written inline. */
function SiteScreen({ name, screen }: { name: ScreenName; screen: Screen }) {
  const { session } = useShared();
  const game = useGame();
  const { status, best } = useScreen(({ status, best }) => ({ status, best }));
  const card = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (name === 'ready') return session.showOwnScreen({ hasForm: () => holdsForm(card.current) });
    if (name !== 'paused') {
      return session.showOwnScreen({ ending: name === 'won' ? 'reward' : 'own' });
    }
  }, [session, name]);
  return (
    <div ref={card} className="ga-card">
      {typeof screen === 'function' ? screen({ ...status, ...game, best }) : screen}
      <SourceNotes />
      {name !== 'won' && <OtherGameButton />}
    </div>
  );
}

/** The ready, paused and game-over screens, and the hints and countdowns between them. */
export const Screens = /* @__PURE__ */ forwardRef<HTMLDivElement, Props>(function Screens(
  { className, style, ...given },
  ref,
) {
  const { session, settings, focus } = useShared();
  const { phase, seed, justEnded, isWon, isBroken } = useScreen((screen) => {
    const { phase, seed, justEnded, status, error } = screen;
    // Losing to a pilot earns no coupon.
    const isBeaten = status.scores.length > 1 && !!settings.pilots[status.winners[0]!];
    const isWon = status.outcome === 'won' && !isBeaten;
    return { phase, seed, justEnded, isWon, isBroken: error !== undefined };
  });
  // In an effect, so that a misspelt screen stops this game and never a server's whole page.
  useEffect(() => void SETTINGS.screens.check(given, 'screens', session.game));

  if (isBroken) return null;
  if (phase === 'playing') {
    return (
      <>
        <Prelude />
        <SourceNotes />
      </>
    );
  }

  const screens: ScreensProps = { ...settings.screens, ...given };
  const name = isWon && screens.won !== undefined ? 'won' : phase;
  const own = screens[name];
  if (own === null && !seed) return null;

  /** The whole of the kit's ready or paused screen does what its main button does. */
  function proceed({ target }: MouseEvent) {
    if ((target as Element).closest('button, a, input, label, .ga-rewards')) return;
    focus();
    session.proceed('gesture');
  }

  const Card = CARDS[phase];
  const card = own === undefined ? <Card /> : <SiteScreen name={name} screen={own} />;
  return (
    <div
      key={name}
      ref={ref}
      className={classNames('ga-screen', className)}
      style={style}
      data-screen={seed ?? phase}
      data-guarded={justEnded || undefined}
      onClick={own === undefined && !seed && phase !== 'over' ? proceed : undefined}
    >
      {seed ? <SeedCard seed={seed} /> : card}
    </div>
  );
}) as <K extends Kinds>(props: Props<K> & { ref?: Ref<HTMLDivElement> }) => ReactElement | null;
