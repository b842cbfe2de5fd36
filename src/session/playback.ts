import { createStore } from 'zustand/vanilla';
import type { Frame } from '../engine/core/frame.js';
import { createSignal } from '../engine/store/signal.js';
import type { GameState, TickListener } from '../engine/store/store.js';

/** A store whose frames come from a recording, and not from the rules: a replay's, or a ghost's. */
export function createPlayback(first: Frame) {
  const store = createStore<GameState>(() => ({ frame: first, phase: 'paused', piloted: [] }));
  const ticks = createSignal<Parameters<TickListener>>();
  return {
    ...store,
    onTick: ticks.listen,
    /** Shows the next frame, with its sounds and effects. */
    playTick(frame: Frame) {
      const before = store.getState().frame;
      store.setState({ frame });
      ticks.emit(frame, before);
    },
    /** A move that the game waited for comes at the pace of a tick. */
    dueIn() {
      const { frame, phase } = store.getState();
      return phase === 'playing' ? frame.status.tickMs : Infinity;
    },
  };
}
