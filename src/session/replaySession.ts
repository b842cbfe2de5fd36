import { createStore } from 'zustand/vanilla';
import type { Game, Kinds } from '../engine/core/game.js';
import type { Opened } from '../engine/replay/open.js';
import { buildTimeline, type Timeline } from '../engine/replay/timeline.js';
import { createSignal } from '../engine/store/signal.js';
import { createGameStore, type GameStore, type TickListener } from '../engine/store/store.js';
import { replayEnglish } from '../looks/labels/replayEnglish.js';
import type { Readable, Stop } from './lifetime.js';
import { sortProps, type SortedProps } from './props.js';
import { checkShown, createCore, type Session } from './session.js';
import { runInSlices } from './slices.js';

/** The session of a replay that is watched. */
export interface ReplaySession extends Session {
  readonly ticks: number;
  /** Holds the timeline once the replay has been played through. */
  readonly timeline: Readable<Timeline | undefined>;
  /** Plays or pauses. */
  toggle(this: void): void;
  /** Shows a tick without its events, so that it brings no sound and no effect. */
  seek(this: void, tick: number): void;
  /** Pauses, and moves by a few ticks. */
  stepBy(this: void, ticks: number): void;
  /** Moves by a share of the whole. */
  jumpBy(this: void, share: number): void;
  /** The visitor's choice of speed, which wins over the site's. */
  setSpeed(this: void, speed: number): void;
}

/** Sorts a replay's props. It has no rules, so what is no setting is an attribute. Its own strings stand behind its game's. */
export function sortReplayProps(game: Game, given: object): SortedProps {
  const { settings, attributes, rules, strays } = sortProps(game, given);
  const labels = { ...replayEnglish, ...settings.art.labels };
  return {
    settings: { ...settings, art: { ...settings.art, labels } },
    attributes: { ...attributes, ...rules },
    rules: {},
    strays,
  };
}

/** Makes the owner of one replay: a store whose ticks come from a timeline, in place of people. */
export function createReplaySession(opened: Opened<Kinds>, firstProps: SortedProps): ReplaySession {
  const { ticks } = opened.replay;
  const first = opened.first.frame;
  const { game } = first;
  const timeline = createStore<Timeline | undefined>(() => undefined);
  const ticked = createSignal<Parameters<TickListener>>();
  const base = createGameStore(game, { ...first.options, seed: first.seed }, { records: false });
  base.setState({ frame: first, phase: 'paused' });
  const store: GameStore = { ...base, step, dueIn, onTick: ticked.listen };
  const core = createCore(store, firstProps.settings);
  const { screen, show, settings } = core;
  const tick = () => store.getState().frame.tick;
  let pickedSpeed: number | undefined;
  let hasAutoStarted = false;

  function step() {
    const before = store.getState().frame;
    const frame = timeline.getState()!.frameAt(before.tick + 1);
    store.setState(frame.tick < ticks ? { frame } : { frame, phase: 'paused' });
    ticked.emit(frame, before);
  }

  /** A move that the game waited for comes at the pace of a tick. */
  function dueIn() {
    const { frame, phase } = store.getState();
    return phase === 'playing' ? frame.status.tickMs : Infinity;
  }

  function seek(to: number) {
    const frame = timeline.getState()?.frameAt(to);
    if (!frame) return;
    if (frame.tick === ticks) store.pause();
    store.setState({ frame: { ...frame, events: [] } });
  }

  function play() {
    if (!timeline.getState() || !ticks) return;
    if (tick() === ticks) seek(0);
    store.resume();
  }

  function autoStart() {
    if (!settings().autoStart || screen.getState().still) return;
    if (hasAutoStarted || !timeline.getState()) return;
    hasAutoStarted = true;
    play();
  }

  function open(): Stop {
    if (timeline.getState() || screen.getState().error !== undefined) return () => {};
    const arrive = (built: Timeline) => {
      timeline.setState(built, true);
      autoStart();
    };
    return runInSlices(buildTimeline(opened), arrive, core.fail);
  }

  return {
    ...core,
    check: (props) => checkShown(game, first.options, props.settings),
    update({ settings }) {
      show({ settings: { ...settings, speed: pickedSpeed ?? settings.speed } });
      autoStart();
    },
    open,
    setAway: (away) => show({ away }),
    onClockError: core.fail,
    ticks,
    timeline,
    seek,
    toggle: () => (store.getState().phase === 'playing' ? store.pause() : play()),
    stepBy(count) {
      store.pause();
      seek(tick() + count);
    },
    jumpBy: (share) => seek(tick() + Math.sign(share) * Math.ceil(Math.abs(share) * ticks)),
    setSpeed(speed) {
      pickedSpeed = speed;
      show({ settings: { ...settings(), speed } });
    },
  };
}
