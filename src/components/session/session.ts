import { createStore } from 'zustand/vanilla';
import { start } from '../../engine/core/start.js';
import type { GameStore, Verbs } from '../../engine/store/store.js';
import { reportError } from './errors.js';
import type { Settings } from './settings.js';
import { summarize } from './summary.js';

/** For this long after a game ends, keys and buttons that were meant for the game do not restart it. */
const GAME_OVER_GUARD_MS = 700;

/** What the overlay shows beside the game's own state. */
export interface Overlay {
  /** 3, 2, 1 after a pause; the clock waits for 0. */
  countdown: number;
  /** Where the answer from `getSeed` stands. */
  seed?: 'waiting' | 'failed';
  /** The best score of a person under these rules, and whether the last game set it. */
  best: number;
  newBest?: boolean;
  /** Whether the game is scrolled out of view. */
  away?: boolean;
  muted?: boolean;
  demoStopped?: boolean;
  /** What stopped the game. */
  error?: Error;
}

/** One mounted game: what its keys, buttons and ref can ask of the store, given the latest props. */
export function createSession(store: GameStore, settings: () => Settings) {
  const overlay = createStore<Overlay>(() => ({ countdown: 0, best: 0 }));
  const phase = () => store.getState().phase;
  let seedRequest = 0;
  let endedAt = -Infinity;

  const report = (error: unknown) => reportError(settings().onError, error);

  /** Calls a site's callback. One that throws or rejects is reported, and the game goes on. */
  function notify<Args extends unknown[]>(
    callback: ((...args: Args) => void) | undefined,
    ...args: Args
  ) {
    try {
      (callback?.(...args) as Promise<void> | undefined)?.catch?.(report);
    } catch (error) {
      report(error);
    }
  }

  /** Stops the game, and has its box say why. */
  function fail(error: unknown) {
    store.pause();
    overlay.setState({ error: report(error) });
  }

  function guarded(run: () => void) {
    try {
      run();
    } catch (error) {
      fail(error);
    }
  }

  async function startWithSeed(getSeed: NonNullable<Settings['getSeed']>) {
    const request = ++seedRequest;
    overlay.setState({ seed: 'waiting' });
    try {
      const seed = (await getSeed()) ?? null!; // Refused by `start`, where `undefined` would mean 0.
      if (request !== seedRequest || phase() !== 'ready') return;
      const { game, options } = store.getState().frame;
      store.load(start(game, { ...options, seed }));
      store.start();
    } catch (error) {
      if (request !== seedRequest) return;
      overlay.setState({ seed: 'failed' });
      report(error);
    }
  }

  function setPaused(paused: boolean) {
    if (phase() !== (paused ? 'playing' : 'paused') || overlay.getState().error) return;
    if (settings().paused === undefined) store[paused ? 'pause' : 'resume']();
    notify(settings().onPausedChange, paused);
  }

  const verbs: Verbs = {
    start() {
      const { getSeed } = settings();
      if (phase() !== 'ready' || overlay.getState().error) return;
      if (getSeed) void startWithSeed(getSeed);
      else store.start();
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    reset() {
      seedRequest++;
      overlay.setState({ error: undefined, seed: undefined });
      guarded(store.reset);
    },
    restart() {
      verbs.reset();
      verbs.start();
    },
    step: () => guarded(() => store.step(settings().pilots)),
    press: store.press,
    release: store.release,
    aim: store.aim,
    tap: store.tap,
    undo: store.undo,
    getReplay: store.getReplay,
  };

  /** The players that no pilot plays. */
  const humans = () =>
    [...store.getState().frame.status.scores.keys()].filter(
      (player) => !settings().pilots?.[player],
    );

  return {
    store,
    summary: summarize(store),
    overlay,
    verbs,
    settings,
    humans,
    notify,
    report,
    fail,
    /** Notes the end of a game, from which `proceed` waits a moment. */
    ended: () => (endedAt = performance.now()),
    /** Does what the screen's button does: play, resume or play again. */
    proceed() {
      if (phase() === 'paused') verbs.resume();
      else if (phase() === 'over') {
        if (performance.now() - endedAt > GAME_OVER_GUARD_MS) verbs.restart();
      } else if (overlay.getState().seed !== 'waiting') verbs.start();
    },
    /** A person's action, from any device. In step mode it also plays a tick. */
    act(action: string | undefined, player: number) {
      if (phase() !== 'playing') return;
      if (action) store.press(action, player);
      if (settings().controls?.stepMode) verbs.step();
    },
  };
}

export type Session = ReturnType<typeof createSession>;
