import { createStore } from 'zustand/vanilla';
import type { StartOptions } from '../engine/core/game.js';
import { start } from '../engine/core/start.js';
import type { GameStore } from '../engine/store/store.js';
import { toError } from './errors.js';
import { after, keepUp, stopAll, type Stop } from './lifetime.js';
import { phaseOf, transition } from './machine.js';
import type { Event, Facts, Starter, State } from './machine.js';
import type { SessionCore } from './core.js';
import { isStepped } from './screen.js';
import type { Source } from './source.js';

const COUNTDOWN_STEP_MS = 300;
/** For this long after the end, keys and taps that were meant for the game do not restart it. */
const JUST_ENDED_MS = 700;

/** What the machine needs of its session. */
interface Owner {
  source(): Source;
  rules(): StartOptions;
  /** Hears that the state or the store has changed. */
  onChange(): void;
}

/** Runs the machine of `machine.ts`: it sends it events, and makes the store follow it. */
export function createLifecycle(core: SessionCore<GameStore>, owner: Owner) {
  const { game, store, inputs, settings, notify, humans } = core;
  const machine = createStore<State>(() => ({ name: 'loading' }));
  const state = machine.getState;
  const phase = () => phaseOf(state());
  let isOpen = false;

  function facts(): Facts {
    const { isLoading, barredBy, drawSeed, needsButton, reached } = owner.source();
    const { art } = settings();
    const hasClock = !game.turns && !isStepped({ game, settings: settings() });
    const { tick, status } = store.getState().frame;
    const { ending, hasForm } = inputs.getState();
    return {
      isLoading: !isOpen || !!isLoading,
      barredBy,
      needsSeed: !!drawSeed,
      needsButton: !!needsButton,
      showsForm: !!hasForm?.(),
      showsReward: ending === 'reward' || !!reached?.length,
      timedPlayers: hasClock && !status.waiting ? humans().length : 0,
      needsFairStart: !!(art.fairStart ?? game.fairStart) && !tick,
    };
  }

  /** Says whether the event applied. */
  function send(event: Event): boolean {
    const [next, effect] = transition(state(), event, facts()) ?? [];
    if (!next) return false;
    machine.setState(next, true);
    if (effect === 'askSeed') void askSeed(next);
    if (effect === 'begin') begin();
    if (effect === 'newGame') guarded(store.reset);
    if (phase() === 'paused') store.pause();
    if (phase() === 'playing') store.resume();
    owner.onChange();
    return true;
  }

  async function askSeed(request: State) {
    try {
      const seed = await owner.source().drawSeed?.();
      if (state() !== request) return;
      if (seed !== undefined && isOpen) store.load(start(game, { ...owner.rules(), seed }));
      send({ type: 'seed', request, answer: seed === undefined ? 'none' : 'given' });
    } catch (error) {
      if (send({ type: 'seed', request, answer: 'failed' })) core.report(error);
    }
  }

  function begin() {
    owner.source().onBegin?.();
    store.start();
    notify(settings().onStart);
    if (settings().paused) send({ type: 'pause' });
  }

  function fail(error: unknown) {
    send({ type: 'fail', error: toError(error).message });
    core.report(error);
  }

  /** Runs the game's own code. If that throws, the game fails. */
  function guarded(run: () => void) {
    try {
      run();
    } catch (error) {
      fail(error);
    }
  }

  const restart = (by: Starter) =>
    void (send({ type: 'restart', by }) && send({ type: 'start', by }));

  /** With a `paused` prop, this is only a request, unless the prop agrees already. */
  function setPaused(paused: boolean) {
    const event: Event = { type: paused ? 'pause' : 'resume' };
    if (!transition(state(), event, facts())) return;
    if ((settings().paused ?? paused) === paused) send(event);
    notify(settings().onPausedChange, paused);
  }

  /** Pauses a person's game, as when they look elsewhere. Pilots play on, and a game with turns waits anyway. */
  function interrupt() {
    if (humans().length && !game.turns) setPaused(true);
  }

  /** The same, unless the game has neither moved nor begun to count down, and so has nothing to lose. */
  function interruptIfBegun() {
    if (store.getState().frame.tick || state().name === 'countdown') interrupt();
  }

  /**
   * Does what the screen's main button does. Says whether the same input may also steer: not if it was
   * refused, or has replaced the demo by a board that the player has yet to see.
   */
  function proceed(by: 'key' | 'gesture'): boolean {
    const { demo } = inputs.getState();
    if (phase() === 'paused') setPaused(false);
    else if (phase() === 'over') restart(by);
    else send({ type: 'start', by });
    return !demo && (phase() !== 'ready' || state().name === 'starting');
  }

  store.subscribe(({ phase }, before) => {
    if (phase !== before.phase) {
      send({ type: 'storeChanged', phase });
      if (phase === 'ready' || phase === 'over') inputs.setState({ cursor: undefined });
    }
    owner.onChange();
  });

  function setTimer(state: State): Stop | undefined {
    const timeout = () => send({ type: 'timeout' });
    if (state.name === 'countdown') return after(COUNTDOWN_STEP_MS, timeout);
    if (state.name === 'over' && state.justEnded) return after(JUST_ENDED_MS, timeout);
  }

  return {
    state,
    send,
    fail,
    guarded,
    verbs: {
      start: () => void send({ type: 'start', by: 'site' }),
      pause: () => setPaused(true),
      resume: () => setPaused(false),
      reset: () => void send({ type: 'reset' }),
      restart: () => restart('site'),
    },
    /** What a person does, by hand or by looking elsewhere. */
    byPerson: {
      /** Starts the game that is ready, or asks again for its seed. */
      play: () => void (send({ type: 'retry' }) || send({ type: 'start', by: 'button' })),
      /** Gives up or leaves this game for a new one. */
      playAgain: () => restart('button'),
      proceed,
      interrupt,
      interruptIfBegun,
    },
    /** Games begin, and timers run, only while the game is in a page. */
    open(): Stop {
      isOpen = true;
      return stopAll(
        () => (isOpen = false),
        keepUp(machine, (state) => state, setTimer),
      );
    },
  };
}

/** How a person or a site starts, pauses and restarts a game. */
export type Lifecycle = ReturnType<typeof createLifecycle>;
