import { createStore } from 'zustand/vanilla';
import type { Kinds } from '../../engine/core/game.js';
import type { Opened } from '../../engine/replay/open.js';
import { buildTimeline, type Timeline } from '../../engine/replay/timeline.js';
import { createGameStore, type GameStore, type TickListener } from '../../engine/store/store.js';
import { createSignal } from '../../engine/store/signal.js';
import type { Stop } from '../../browser/listen.js';

/** Loading gives way to the page after this long. */
const SLICE_MS = 8;

/** Plays a replay back: a store whose ticks come from a timeline, in place of people. */
export function createPlayback(opened: Opened<Kinds>) {
  const { replay, first } = opened;
  const { game, options, seed } = first.frame;
  const base = createGameStore(game, { ...options, seed }, { records: false });
  base.setState({ frame: first.frame, phase: 'paused' });
  const loaded = createStore<Timeline | undefined>(() => undefined);
  const signal = createSignal<Parameters<TickListener>>();
  const tick = () => base.getState().frame.tick;

  function step() {
    const before = base.getState().frame;
    const frame = loaded.getState()!.frameAt(tick() + 1);
    base.setState(frame.tick < replay.ticks ? { frame } : { frame, phase: 'paused' });
    signal.emit(frame, before);
  }

  /** A move that the game waited for comes at the pace of a tick. */
  function dueIn() {
    const { frame, phase } = base.getState();
    return phase === 'playing' ? frame.status.tickMs : Infinity;
  }

  /** Shows a tick without its events, so that it brings no sound and no effect. */
  function seek(to: number) {
    const frame = loaded.getState()?.frameAt(to);
    if (!frame) return;
    if (frame.tick === replay.ticks) base.pause();
    base.setState({ frame: { ...frame, events: [] } });
  }

  function play() {
    if (!loaded.getState() || !replay.ticks) return;
    if (tick() === replay.ticks) seek(0);
    base.resume();
  }

  /** Plays the replay through once, a slice at a time. */
  function load(onError: (error: unknown) => void): Stop {
    const building = buildTimeline(opened);
    let timer: ReturnType<typeof setTimeout>;
    function slice() {
      try {
        for (const end = performance.now() + SLICE_MS; performance.now() < end;) {
          const { done, value } = building.next();
          if (done) return loaded.setState(value, true);
        }
        timer = setTimeout(slice);
      } catch (error) {
        onError(error);
      }
    }
    if (!loaded.getState()) slice();
    return () => clearTimeout(timer);
  }

  return {
    store: { ...base, step, dueIn, resume: play, onTick: signal.listen } as GameStore,
    /** Holds the timeline once it is loaded. */
    loaded,
    ticks: replay.ticks,
    load,
    seek,
    toggle: () => (base.getState().phase === 'playing' ? base.pause() : play()),
    /** Pauses, and moves by a few ticks. */
    stepBy(ticks: number) {
      base.pause();
      seek(tick() + ticks);
    },
    /** Moves by a share of the whole. */
    jumpBy: (share: number) =>
      seek(tick() + Math.sign(share) * Math.ceil(Math.abs(share) * replay.ticks)),
  };
}

export type Playback = ReturnType<typeof createPlayback>;
