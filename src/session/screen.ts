import type { Point } from '../engine/core/directions.js';
import type { BoardOptions, Game, StartOptions } from '../engine/core/game.js';
import type { Seed } from '../engine/core/random.js';
import type { Status } from '../engine/core/status.js';
import type { GameState, GameStore, Phase, Pilots } from '../engine/store/store.js';
import { NO_TIMERS, type Timer } from '../looks/figures.js';
import type { FullSettings } from './settings.js';

/** The `attract` demo: a store of its own, and the pilots that play it. */
export interface Demo {
  store: GameStore;
  pilots: Pilots;
}

/** A recorded game that is being raced. */
export interface Ghost {
  /** Its options and its seed. */
  rules: StartOptions;
  /** Holds its frame for the tick that the game has reached. */
  store: GameStore;
  /** The score to beat. */
  score: number;
}

/** A game's part in a contest. */
export interface Entrant {
  /** Missing until the server has stated them. */
  rules?: StartOptions;
  /** The contest lets no game begin for now. */
  isBarred?: boolean;
  /** Names the ranked game that is on the board. */
  attempt?: string;
  /** The scores of the rewards that this game has earned. */
  reached: readonly number[];
  /** Spends an attempt for its seed. Without one, the contest has said why. */
  begin(): Promise<Seed | undefined>;
}

/** All that the page shows of a game beside its board. Most ticks change none of it. */
export interface ScreenState {
  game: Game;
  /** The latest that have been committed. */
  settings: FullSettings;
  /** The rules in force, with every option filled in. */
  options: BoardOptions;
  phase: Phase;
  status: Status;
  /** What is running out, such as a bonus. */
  timers: readonly Timer[];
  /** How many things the clock waits for before a game moves, such as images. */
  pending: number;
  /** Above 0, the clock waits while it counts down. */
  countdown: number;
  /** The clock waits for a person's first direction. */
  awaitsDirection?: boolean;
  /** The cell that keys and gamepads would tap, while they are in use. */
  cursor?: Point;
  /** Where a request for the next seed stands, to `getSeed` or to a contest. */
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
  /** Set once the code for the `contest` prop has arrived. */
  entrant?: Entrant;
  /** `false` if there is a game to race, and it cannot be raced here. */
  ghost?: Ghost | false;
  /** The share code in the page's address, until the visitor leaves that race. */
  challenge?: string;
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
  return { phase, status, options, timers };
}

/** Whether people move the game a tick at a time. A game with turns does so by its own rules. */
export function isStepped({ game, settings }: ScreenState): boolean {
  return !!settings.controls.stepMode && !game.turns;
}

/** Whether a contest keeps the next game from beginning. A race is no part of it. */
export const isBarred = ({ entrant, ghost }: ScreenState): boolean => !!entrant?.isBarred && !ghost;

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
