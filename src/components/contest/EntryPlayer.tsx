'use client';
import { useEffect, useRef } from 'react';
import type { Settings } from '../../session/settings.js';
import { Game } from '../Game.js';
import type { GameHandle } from '../hooks/useGame.js';
import { Replay } from '../replay/Replay.js';
import type { Playable } from './shippedGames.js';

/** A game, and how the page wants it to look. */
export type Looks = Playable &
  Pick<Settings, 'theme' | 'labels' | 'renderer' | 'smooth' | 'view' | 'sound' | 'onError'>;

interface Props {
  replay: string;
  isRace: boolean;
  looks: Looks;
  controls: Settings['controls'];
}

/** Plays a leaderboard's entry back, or lets the visitor race it. */
export function EntryPlayer({ replay, isRace, looks, controls }: Props) {
  const game = useRef<GameHandle>(null);
  useEffect(() => game.current?.focus(), []);
  if (!isRace) return <Replay {...looks} replay={replay} autoStart />;
  return <Game {...looks} ref={game} ghost={replay} controls={controls} fullscreen={false} />;
}
