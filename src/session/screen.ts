import type { Point } from '../engine/core/directions.js';
import type { Status } from '../engine/core/frame.js';
import type { BoardOptions, Game } from '../engine/core/game.js';
import type { GameState, GameStore, Phase, Pilots } from '../engine/store/store.js';
import { NO_TIMERS, type Timer } from '../looks/figures.js';
import type { FullSettings } from './settings.js';

/** The `attract` demo: a store of its own, and the pilots that play it. */
export interface Demo {
  store: GameStore;
  pilots: Pilots;
}

/** All that the page shows of a game beside its board. Most ticks change none of it. */
export interface ScreenState {
  game: Game;
  settings: FullSettings;
  /** The rules in force, with every option filled in. */
  options: BoardOptions;
  phase: Phase;
  status: Status;
  /** What is running out, such as a bonus. */
  timers: readonly Timer[];
  /** The label that says why the game ended. */
  cause?: string;
  /** How many things the clock waits for before a game moves, such as images. */
  pending: number;
  /** Above 0, the clock waits while it counts down. */
  countdown: number;
  /** The clock waits for a person's first direction. */
  awaitsDirection?: boolean;
  /** The cell that keys and gamepads would tap, while they are in use. */
  cursor?: Point;
  /** Where the answer from `getSeed` stands. */
  seed?: 'waiting' | 'failed';
  /** The highest score that a person has reached under these rules. */
  best: number;
  /** Set once this game has passed the best: whether there was an earlier one to beat. */
  newBest?: boolean;
  /** The game has only just ended, and what was meant for it must not restart it. */
  justEnded?: boolean;
  /** What a site has put on the end screen: words or a form of its own, or a reward. */
  ending?: 'own' | 'reward';
  /** The label of something that the visitor should know, such as that the game is not being saved. */
  notice?: string;
  /** A saved game is on its way. */
  isRestoring?: boolean;
  /** Storage holds another unfinished game, which the visitor may turn to. */
  hasOtherGame?: boolean;
  /** The game cannot be seen. */
  away?: boolean;
  /** The visitor has asked for less motion. */
  still?: boolean;
  muted?: boolean;
  fullscreen?: boolean;
  /** While there is a demo, the board and the score bar show it in place of the game. */
  demo?: Demo;
  demoStatus?: Status;
  demoStopped?: boolean;
  /** What stopped the game. */
  error?: string;
}

/** The part of the screen that comes straight from a game's store. */
export function screenOf({ frame, phase }: GameState, { art }: FullSettings) {
  const { status, options } = frame;
  const timers = (!status.outcome && art.timers?.(frame)) || NO_TIMERS;
  return { phase, status, options, timers, cause: status.outcome && art.cause?.(frame) };
}

/** Whether people move the game a tick at a time. A game with turns does so by its own rules. */
export function isStepped({ game, settings }: ScreenState): boolean {
  return !!settings.controls.stepMode && !game.turns;
}

/** Whether the clock must wait, even in a store that is playing. */
export function isHalted(screen: ScreenState): boolean {
  const { away, error, demo, demoStopped, countdown, pending, awaitsDirection } = screen;
  if (away || error !== undefined) return true;
  if (demo) return !!demoStopped;
  return countdown > 0 || pending > 0 || !!awaitsDirection || isStepped(screen);
}

/** Whether time passes on the board. */
export function isMoving(screen: ScreenState): boolean {
  return !isHalted(screen) && !screen.game.turns && (!!screen.demo || screen.phase === 'playing');
}
