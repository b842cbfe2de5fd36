// Where a game stands, and what may start it: see `mayStart`, `mayRestart` and `start`.
// `transition` is pure. `lifecycle.ts` gathers its facts, sends it events and carries out its effects.
import type { Phase } from '../engine/store/store.js';

const COUNTDOWN = 3;

/**
 * Who asks for a game: the `site`, by a ref, `useGame` or `autoStart`; or a person, by a `button` (Y and a
 * gamepad's Start are ones), by a `key` that also plays, such as Space, or by a `gesture` that may be an
 * accident: a swipe, an arrow, a tap beside the button.
 */
export type Starter = 'site' | 'button' | 'key' | 'gesture';

/** Where a game stands. */
export type State =
  | { name: 'loading' }
  | { name: 'barred'; reason: string }
  | { name: 'ready' }
  /** A game has been asked for. Its seed is `unasked` while the source is loading, when it may have `seemedFree`. */
  | { name: 'starting'; by: Starter; seed: 'unasked' | 'asked' | 'failed'; seemedFree?: boolean }
  | { name: 'awaitingDirection' }
  | { name: 'countdown'; left: number }
  | { name: 'playing' }
  | { name: 'paused'; awaitsDirection?: boolean }
  | { name: 'over'; justEnded: boolean }
  | { name: 'failed'; error: string; phase: Phase };

/** What can happen to a game. */
export type Event =
  /** `start` begins the game that is ready; `restart` leaves the present one for a new one. */
  | { type: 'start' | 'restart'; by: Starter }
  | { type: 'retry' | 'reset' | 'pause' | 'resume' }
  /** `request` is the state that asked. With `none`, the source has said why no game begins. */
  | { type: 'seed'; request: State; answer: 'given' | 'none' | 'failed' }
  | { type: 'sourceChanged' | 'steered' | 'layoutChanged' | 'timeout' }
  /** The store has changed its phase by itself: the game ended, was undone, or was restored. */
  | { type: 'storeChanged'; phase: Phase }
  | { type: 'fail'; error: string };

/** What a transition may ask about the source in force, the page and the game on the board. */
export interface Facts {
  /** The source is being downloaded, or the game is not in a page. */
  isLoading: boolean;
  /** Why the source lets no game begin, as a contest does that has closed. */
  barredBy?: string;
  /** The seed must be asked for, from `getSeed` or a contest. */
  needsSeed: boolean;
  /** A game costs something, such as an attempt. */
  needsButton: boolean;
  /** The site's ready screen holds a form. */
  showsForm: boolean;
  /** The end screen holds a reward. */
  showsReward: boolean;
  /** How many people must keep up with the clock. There are none with turns, or in step mode. */
  timedPlayers: number;
  /** The game waits for its people before its first tick, and has not had that tick. */
  needsFairStart: boolean;
}

/** What must be done to the store or asked of the source, once the next state holds. */
export type Effect = 'askSeed' | 'begin' | 'newGame';

type Next = [State, Effect?];

const PHASES = {
  loading: 'ready',
  barred: 'ready',
  ready: 'ready',
  starting: 'ready',
  awaitingDirection: 'playing',
  countdown: 'playing',
  playing: 'playing',
  paused: 'paused',
  over: 'over',
} as const;

/** The phase that a site sees. */
export const phaseOf = (state: State): Phase =>
  state.name === 'failed' ? state.phase : PHASES[state.name];

const isIdle = ({ name }: State) => name === 'loading' || name === 'barred' || name === 'ready';

function idle({ isLoading, barredBy }: Facts): State {
  if (isLoading) return { name: 'loading' };
  return barredBy ? { name: 'barred', reason: barredBy } : { name: 'ready' };
}

/** Whether a starter may begin the game that is ready. */
function mayStart(by: Starter, { needsButton, showsForm }: Facts): boolean {
  if (by === 'key') return !showsForm;
  if (by === 'gesture') return !showsForm && !needsButton;
  return true;
}

/** Whether a starter may leave this game for another. A key may still have been meant for this one. */
function mayRestart(
  by: Starter,
  state: State,
  { barredBy, needsButton, showsReward }: Facts,
): boolean {
  if (by === 'site') return true;
  if (by === 'button') return !barredBy;
  return state.name === 'over' && !state.justEnded && !barredBy && !needsButton && !showsReward;
}

/** A person gets time to find their keys. A site's code gets what it asked for at once. */
function firstState(by: Starter, { timedPlayers, needsFairStart }: Facts): State {
  if (by === 'site' || !needsFairStart || !timedPlayers) return { name: 'playing' };
  return timedPlayers > 1 ? { name: 'countdown', left: COUNTDOWN } : { name: 'awaitingDirection' };
}

function resumed(awaitsDirection: boolean | undefined, facts: Facts): State {
  if (!facts.timedPlayers) return { name: 'playing' };
  if (awaitsDirection && facts.needsFairStart) return { name: 'awaitingDirection' };
  return { name: 'countdown', left: COUNTDOWN };
}

function start(by: Starter, facts: Facts): Next {
  if (facts.isLoading) {
    return [{ name: 'starting', by, seed: 'unasked', seemedFree: !facts.needsButton }];
  }
  if (facts.barredBy) return [idle(facts)];
  if (facts.needsSeed) return [{ name: 'starting', by, seed: 'asked' }, 'askSeed'];
  return [firstState(by, facts), 'begin'];
}

/**
 * The next state and its effect, or nothing if the event does not apply. After `restart` has made
 * a new game, its caller sends `start`.
 */
export function transition(state: State, event: Event, facts: Facts): Next | undefined {
  const isRunning = state.name !== 'failed' && phaseOf(state) === 'playing';
  switch (event.type) {
    case 'start': {
      const isOpen = isIdle(state) || (state.name === 'starting' && state.seed === 'failed');
      return isOpen && mayStart(event.by, facts) ? start(event.by, facts) : undefined;
    }
    case 'retry':
      return state.name === 'starting' ? start('button', facts) : undefined;
    case 'restart':
      return mayRestart(event.by, state, facts) ? [idle(facts), 'newGame'] : undefined;
    case 'reset':
      return [idle(facts), 'newGame'];

    case 'sourceChanged':
      if (isIdle(state)) return [idle(facts)];
      if (state.name !== 'starting' || facts.isLoading) return;
      // A race that cannot be had gives way to its contest, whose attempt nobody chose to spend.
      if (state.seemedFree && facts.needsButton && state.by !== 'site') return [idle(facts)];
      return state.seed === 'unasked' || facts.barredBy ? start(state.by, facts) : undefined;
    case 'seed':
      if (state !== event.request || state.name !== 'starting') return;
      if (event.answer === 'failed') return [{ ...state, seed: 'failed' }];
      if (event.answer === 'none' || facts.barredBy || facts.isLoading) return [idle(facts)];
      return [firstState(state.by, facts), 'begin'];

    case 'steered':
      return state.name === 'awaitingDirection' ? [{ name: 'playing' }] : undefined;
    case 'pause':
      if (!isRunning) return;
      return [{ name: 'paused', awaitsDirection: state.name === 'awaitingDirection' }];
    case 'resume':
      return state.name === 'paused' ? [resumed(state.awaitsDirection, facts)] : undefined;
    case 'layoutChanged':
      return isRunning ? [resumed(state.name === 'awaitingDirection', facts)] : undefined;
    case 'timeout':
      if (state.name === 'over') return [{ name: 'over', justEnded: false }];
      if (state.name !== 'countdown') return;
      return [state.left > 1 ? { ...state, left: state.left - 1 } : { name: 'playing' }];

    case 'storeChanged':
      if (state.name === 'failed') return [{ ...state, phase: stopped(event.phase) }];
      if (event.phase === phaseOf(state)) return;
      if (event.phase === 'over') return [{ name: 'over', justEnded: true }];
      if (event.phase === 'playing') {
        return state.name === 'over' ? [{ name: 'playing' }] : undefined;
      }
      return [event.phase === 'paused' ? { name: 'paused' } : idle(facts)];
    case 'fail':
      return [{ name: 'failed', error: event.error, phase: stopped(phaseOf(state)) }];
  }
}

const stopped = (phase: Phase): Phase => (phase === 'playing' ? 'paused' : phase);
