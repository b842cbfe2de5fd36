'use client';
import { useEffect, useRef, type ReactNode } from 'react';
import { attachTileIcon } from '../../browser/tileIcon.js';
import type { Icon, Line } from '../../looks/figures.js';
import { lineText } from '../../looks/labels/statusText.js';
import type { Session } from '../../session/session.js';
import { useShared } from '../context.js';

/** The icon of the best score. */
export const TROPHY: Icon = {
  path: 'M7 3h10v2h4v3q0 4-4.5 4.5Q15.5 15 13 15.5V19h4v2H7v-2h4v-3.5Q8.5 15 7.5 12.5 3 12 3 8V5h4z',
  fill: 'bonus',
};

const CROWN: Icon = { path: 'M4 19 2.5 7l5.5 5 4-7 4 7 5.5-5L20 19z', fill: 'bonus' };

/** The icon of a ghost's score. */
export const GHOST: Icon = {
  path: 'M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1m5-1v1',
};

function TileIcon({ tile }: { tile: string }) {
  const { session } = useShared<Session>();
  const host = useRef<HTMLSpanElement>(null);
  useEffect(() => attachTileIcon(host.current!, session, tile), [session, tile]);
  return <span ref={host} className="ga-sign" aria-hidden />;
}

/** A small picture beside a number: one of the game's tiles, or a path. */
export function Sign({ icon }: { icon: Icon }) {
  if (typeof icon === 'string') return <TileIcon tile={icon} />;
  return (
    <svg className="ga-sign" viewBox="0 0 24 24" data-fill={icon.fill} aria-hidden>
      <path className="ga-sign-path" d={icon.path} />
    </svg>
  );
}

/** A few words with their picture. A site hides a line by giving its label no text. */
export function SignedLine({ line, className }: { line: Line; className: string }) {
  const text = lineText(useShared<Session>().label, line);
  return (
    text && (
      <span className={className}>
        {line.icon && <Sign icon={line.icon} />}
        {text}
      </span>
    )
  );
}

interface Props {
  /** The label that words it. */
  name: string;
  /** The figure in words, which screen readers always get. */
  text: string;
  value: number | string;
  icon: Icon | undefined;
  player?: number;
  /** How that player did, once a game of several has been decided. */
  outcome?: 'won' | 'lost';
  children?: ReactNode;
}

/** The stylesheet has a size of type for numbers of up to so many characters. */
const LENGTHS = [4, 6, 8, 10];

/** Whether a site has words of its own for a figure, and its icon unless the theme is one of text. */
export function useWording(name: string, icon: Icon | undefined) {
  const { session, settings } = useShared<Session>();
  const { labels, theme } = settings;
  const sources = [labels, labels?.[session.game.id]];
  return {
    isWorded: sources.some((source) => typeof source === 'object' && name in source),
    shownIcon: theme.style === 'text' ? undefined : icon,
  };
}

/** A number with its icon. Its words show in its place if it has no icon, and beside that if a site chose them. */
export function Figure({ name, text, value, icon, player, outcome, children }: Props) {
  const { label } = useShared<Session>();
  const { isWorded, shownIcon: shown } = useWording(name, icon);
  const number = label('number', { value });
  return (
    <span
      className="ga-figure"
      data-figure={name}
      data-player={player}
      data-outcome={outcome}
      data-length={LENGTHS.find((length) => number.length <= length)}
      data-worded={isWorded || undefined}
    >
      {shown && <Sign icon={shown} />}
      {shown && <span className="ga-value" data-value={number} aria-hidden />}
      <b className="ga-words">{text}</b>
      {outcome === 'won' && <Sign icon={CROWN} />}
      {children}
    </span>
  );
}

interface ScoresProps {
  scores: readonly (number | string)[];
  texts: string[];
  /** Who is marked as having won a game of several. */
  winners?: readonly number[];
}

/** Each player's score. */
export function Scores({ scores, texts, winners = [] }: ScoresProps) {
  const { icons, playerIcons } = useShared<Session>().settings.art;
  const isAlone = scores.length === 1;
  const outcomeOf = (player: number) => (winners.includes(player) ? 'won' : 'lost');
  return texts.map((text, player) => (
    <Figure
      key={player}
      name={isAlone ? 'score' : 'playerScore'}
      text={text}
      value={scores[player]!}
      icon={isAlone ? icons?.score : playerIcons?.[player]}
      player={isAlone ? undefined : player}
      outcome={isAlone || !winners.length ? undefined : outcomeOf(player)}
    />
  ));
}
