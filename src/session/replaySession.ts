import { createStore } from 'zustand/vanilla';
import type { Game, Kinds } from '../engine/core/game.js';
import type { Opened } from '../engine/replay/open.js';
import { buildTimeline, type Timeline } from '../engine/replay/timeline.js';
import { replayEnglish } from '../looks/labels/replayEnglish.js';
import { createCore } from './core.js';
import { toError } from './errors.js';
import type { Readable, Stop } from './lifetime.js';
import { createPlayback } from './playback.js';
import { sortProps, type SortedProps } from './props.js';
import { createScreen } from './screen.js';
import { checkShown, type Session } from './session.js';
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

/** Sorts a replay's props. It has no rules, so what is no setting is an attribute. Its game's labels override the replay's own. */
export function sortReplayProps(game: Game, given: object): SortedProps {
  const { settings, attributes, rules, unknownCallbacks } = sortProps(game, given);
  const labels = { ...replayEnglish, ...settings.art.labels };
  return {
    settings: { ...settings, art: { ...settings.art, labels } },
    attributes: { ...attributes, ...rules },
    rules: {},
    unknownCallbacks,
  };
}

/** Makes the owner of one replay: a store whose ticks come from a timeline, in place of people. */
export function createReplaySession(opened: Opened<Kinds>, firstProps: SortedProps): ReplaySession {
  const { ticks } = opened.replay;
  const first = opened.first.frame;
  const { game } = first;
  const timeline = createStore<Timeline | undefined>(() => undefined);
  const store = createPlayback(first);
  const core = createCore(store, firstProps.settings);
  const { inputs, settings } = core;
  const tick = () => store.getState().frame.tick;
  const pause = () => store.setState({ phase: 'paused' });
  let pickedSpeed: number | undefined;
  let hasAutoStarted = false;
  let error: string | undefined;
  const { screen, refresh } = createScreen(core, () => {
    return { phase: store.getState().phase, countdown: 0, best: 0, error };
  });
  store.subscribe(refresh);

  function fail(thrown: unknown) {
    error = toError(thrown).message;
    pause();
    core.report(thrown);
  }

  function step() {
    try {
      store.playTick(timeline.getState()!.frameAt(tick() + 1));
      if (tick() === ticks) pause();
    } catch (thrown) {
      fail(thrown);
    }
  }

  function seek(to: number) {
    const frame = timeline.getState()?.frameAt(to);
    if (!frame) return;
    if (frame.tick === ticks) pause();
    store.setState({ frame: { ...frame, events: [] } });
  }

  function play() {
    if (!timeline.getState() || !ticks) return;
    if (tick() === ticks) seek(0);
    store.setState({ phase: 'playing' });
  }

  function autoStart() {
    if (!settings().autoStart || inputs.getState().still) return;
    if (hasAutoStarted || !timeline.getState()) return;
    hasAutoStarted = true;
    play();
  }

  function open(): Stop {
    if (timeline.getState() || error !== undefined) return () => {};
    const arrive = (built: Timeline) => {
      timeline.setState(built, true);
      autoStart();
    };
    return runInSlices(buildTimeline(opened), arrive, fail);
  }

  return {
    ...core,
    check: (props) => checkShown(game, first.options, props.settings),
    update({ settings }) {
      inputs.setState({ settings: { ...settings, speed: pickedSpeed ?? settings.speed } });
      autoStart();
    },
    open,
    setAway: (away) => inputs.setState({ away }),
    screen,
    fail,
    tick: step,
    ticks,
    timeline,
    seek,
    toggle: () => (store.getState().phase === 'playing' ? pause() : play()),
    stepBy(count) {
      pause();
      seek(tick() + count);
    },
    jumpBy: (share) => seek(tick() + Math.sign(share) * Math.ceil(Math.abs(share) * ticks)),
    setSpeed(speed) {
      pickedSpeed = speed;
      inputs.setState({ settings: { ...settings(), speed } });
    },
  };
}
