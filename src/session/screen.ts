// The screen is output: it is derived from a session's state, for React and the browser layer to draw.
import { createStore } from 'zustand/vanilla';
import type { BoardOptions, Game } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import type { Status } from '../engine/core/status.js';
import type { Phase } from '../engine/store/store.js';
import { NO_TIMERS, type Timer } from '../looks/figures.js';
import type { Best } from './best.js';
import type { Inputs, SessionCore } from './core.js';
import { after, keepWhile, type Readable } from './lifetime.js';
import { phaseOf, type State } from './machine.js';
import type { SavedState, Source } from './source.js';

const LONGEST_WAIT_MS = 2000;

/** What follows from the machine, the source in force and the best score. */
interface SessionState
  extends
    SavedState,
    Pick<
      Source,
      'barredBy' | 'needsButton' | 'ghost' | 'attempt' | 'isPublic' | 'isSecret' | 'reached'
    > {
  phase: Phase;
  source?: Source['kind'];
  /** Where a request for the next seed stands, to `getSeed` or to a contest. */
  seed?: 'waiting' | 'failed';
  /** Above 0, the clock waits while it counts down. */
  countdown: number;
  /** The clock waits for a person's first direction. */
  awaitsDirection?: boolean;
  /** The board is not shown, for as long as the clock stands. */
  isCovered?: boolean;
  /** The game has only just ended, and what was meant for it must not restart it. */
  justEnded?: boolean;
  /** What stopped the game. */
  error?: string;
  best: number;
  /** Set once this game has passed the best: whether there was an earlier one to beat. */
  newBest?: boolean;
}

/** All that the page shows of a game beside its board. Most ticks change none of it. */
export interface ScreenState extends Inputs, SessionState {
  game: Game;
  /** The rules in force, with every option filled in. */
  options: BoardOptions;
  status: Status;
  /** What is running out, such as a bonus. */
  timers: readonly Timer[];
}

/** What the screen of a game that is played says beyond its store. */
export function gameScreen(
  state: State,
  source: Source,
  own: Best,
  saved: SavedState,
): SessionState {
  const {
    kind,
    barredBy,
    needsButton,
    ghost,
    attempt,
    isPublic,
    isSecret,
    reached,
    best = own,
  } = source;
  const seed = state.name === 'starting' && (state.seed === 'failed' ? 'failed' : 'waiting');
  return {
    phase: phaseOf(state),
    seed: seed || undefined,
    countdown: state.name === 'countdown' ? state.left : 0,
    awaitsDirection: state.name === 'awaitingDirection',
    isCovered: source.hidesPauses && (state.name === 'paused' || state.name === 'countdown'),
    justEnded: state.name === 'over' && state.justEnded,
    error: state.name === 'failed' ? state.error : undefined,
    source: kind,
    barredBy,
    needsButton,
    ghost,
    attempt,
    isPublic,
    isSecret,
    reached,
    best: best.score,
    newBest: best.isNew,
    isRestoring: saved.isRestoring,
    hasOtherGame: saved.hasOtherGame,
  };
}

/** Derives a session's screen. It follows the inputs by itself; `refresh` is for all else. */
export function createScreen(
  { game, store, inputs }: SessionCore,
  sessionState: () => SessionState,
) {
  function derive(before?: ScreenState): ScreenState {
    const { frame } = store.getState();
    const given = inputs.getState();
    const { art } = given.settings;
    const { status, options } = frame;
    const timers = (!status.outcome && art.timers?.(frame)) || NO_TIMERS;
    return {
      game,
      options,
      status: before && sameValue(status, before.status) ? before.status : status,
      timers: before && sameValue(timers, before.timers) ? before.timers : timers,
      ...given,
      ...sessionState(),
    };
  }

  const screen = createStore(() => derive());

  function refresh() {
    const before = screen.getState();
    const next = derive(before);
    const names = Object.keys(next) as (keyof ScreenState)[];
    if (names.some((name) => next[name] !== before[name])) screen.setState(next, true);
  }

  inputs.subscribe(refresh);
  // What `waitFor` waits for may never come, so a game that has been started goes on without it.
  keepWhile(
    screen,
    ({ pending, phase }) => pending > 0 && phase === 'playing',
    () => after(LONGEST_WAIT_MS, () => inputs.setState({ pending: 0 })),
  );
  return { screen: screen as Readable<ScreenState>, refresh };
}

/** Whether people move the game a tick at a time. A game with turns does so by its own rules, and one that can be `untimed` has its own way to wait. */
export function isStepped({ game, settings }: Pick<ScreenState, 'game' | 'settings'>): boolean {
  return !!settings.controls.stepMode && !game.turns && !game.untimed;
}

/** Whether the source in force lets no game begin. */
export const isBarred = ({ barredBy }: ScreenState): boolean => !!barredBy;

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
