import { createStore, type StoreApi } from 'zustand/vanilla';
import type { Point } from '../engine/core/directions.js';
import type { Game } from '../engine/core/game.js';
import type { Status } from '../engine/core/status.js';
import type { GameStore, GameView, Pilots } from '../engine/store/store.js';
import { createLabel, type Label } from '../looks/labels/labels.js';
import { reportError } from './errors.js';
import type { Stop } from './lifetime.js';
import { humansOf, type FullSettings } from './settings.js';

/** A game or a replay as the board and the clock see it. */
export type ClockedView = GameView & Pick<GameStore, 'dueIn'>;

/** What a game's session and a replay's have in common. */
export interface SessionBase<Store extends ClockedView = ClockedView> {
  readonly game: Game;
  readonly store: Store;
  /** The latest settings. */
  settings(this: void): FullSettings;
  /** A string of the game's, in the site's language. */
  label: Label;
  /** The players that no pilot plays. */
  humans(this: void): number[];
  /** Hands an error to the site. The game goes on. */
  report(this: void, error: unknown): void;
  /** Calls a function of the site's. One that throws or rejects is reported, and the game goes on. */
  notify<Args extends unknown[]>(
    this: void,
    callback: ((...args: Args) => unknown) | undefined,
    ...args: Args
  ): void;
  /** Shows and speaks a label. */
  setNotice(this: void, label: string): void;
  /** Takes a notice away, unless another has taken its place. */
  dropNotice(this: void, label: string): void;
  /** Holds the clock until something has arrived or failed, but only briefly. */
  waitFor(this: void, arrival: Promise<unknown>): void;
  /** Hears whether the visitor has asked for less motion. */
  setStill(this: void, still: boolean): void;
  toggleSound(this: void): void;
}

/** The `attract` demo: a store of its own, and the pilots that play it. */
export interface Demo {
  store: GameStore;
  pilots: Pilots;
}

/** What a session has been told by its page and its visitor. The screen passes it on as it is. */
export interface Inputs {
  /** The latest that have been committed. */
  settings: FullSettings;
  /** How many things the clock waits for before a game moves, such as images. */
  pending: number;
  /** The cell that keys and gamepads would tap, while they are in use. */
  cursor?: Point;
  /** What a site has put on the end screen: words or a form of its own, or a reward. */
  ending?: 'own' | 'reward';
  /** Whether the site's ready screen holds a form now. */
  hasForm?(this: void): boolean;
  /** The label of something that the visitor should know, such as that the game is not being saved. */
  notice?: string;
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
}

/** What a session needs of the page that it is in. */
export interface Page {
  /** The storage to use unless a site gives one. It throws where storage is blocked. */
  storage(): NonNullable<FullSettings['storage']>;
  /** Calls back when the page is hidden or closed, after which no code may run again. */
  onLeave(listener: () => void): Stop;
  /** Calls back when the page is closed, or left for another. */
  onClose(listener: () => void): Stop;
  /** Calls back when the page is seen again, or is back online. */
  onReturn(listener: () => void): Stop;
  /** Calls back when another tab has written a key of `storage`. */
  onStored(listener: (key: string) => void): Stop;
  /** Runs a job, which may return a promise, once no tab is at work under the same key. */
  inTurn(key: string, job: () => unknown): void;
}

/** A session as its own parts see it. */
export interface SessionCore<Store extends ClockedView = ClockedView> extends SessionBase<Store> {
  readonly inputs: StoreApi<Inputs>;
}

/** Makes what games and replays share. */
export function createCore<Store extends ClockedView>(
  store: Store,
  firstSettings: FullSettings,
): SessionCore<Store> {
  const { game } = store.getState().frame;
  const inputs = createStore<Inputs>(() => ({ settings: firstSettings, pending: 0 }));
  const settings = () => inputs.getState().settings;
  const report = (error: unknown) => reportError(settings().onError, error);

  return {
    game,
    store,
    inputs,
    settings,
    report,
    label: (name, values) => createLabel(game.id, settings())(name, values),
    humans: () => humansOf(store.getState().frame.status.scores.length, settings().pilots),
    notify(callback, ...args) {
      try {
        const result = callback?.(...args);
        if (result instanceof Promise) result.catch(report);
      } catch (error) {
        report(error);
      }
    },
    setNotice: (notice) => inputs.setState({ notice }),
    dropNotice(notice) {
      if (inputs.getState().notice === notice) inputs.setState({ notice: undefined });
    },
    waitFor(arrival) {
      const add = (count: number) =>
        inputs.setState({ pending: Math.max(inputs.getState().pending + count, 0) });
      const settle = () => add(-1);
      add(1);
      arrival.then(settle, settle);
    },
    setStill: (still) => inputs.setState({ still }),
    toggleSound: () => inputs.setState({ muted: !inputs.getState().muted }),
  };
}
