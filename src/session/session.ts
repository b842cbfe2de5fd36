import { createStore, type StoreApi } from 'zustand/vanilla';
import { refuse } from '../engine/core/refuse.js';
import type { BoardOptions, Game } from '../engine/core/game.js';
import type { GameStore, GameView } from '../engine/store/store.js';
import { createLabel, type Label } from '../looks/labels/labels.js';
import { reportError } from './errors.js';
import type { Room } from './fit.js';
import type { Readable, Stop } from './lifetime.js';
import { checkSettings, type SortedProps } from './props.js';
import type { Inputs, ScreenState } from './screen.js';
import { humansOf, type FullSettings } from './settings.js';

const MAX_DOM_CELLS = 250_000;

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

/** The owner of one mounted game or replay. It knows neither React nor the DOM. */
export interface Session<Store extends ClockedView = ClockedView> extends SessionBase<Store> {
  /** What the page shows. It is derived, and nothing writes it. */
  readonly screen: Readable<ScreenState>;
  /** Throws an error that names the first bad prop. It changes nothing. */
  check(props: SortedProps): void;
  /** Takes new props, which have passed `check`. */
  update(props: SortedProps): void;
  /** Comes to life in a page, until it is stopped. It can be opened again, and goes on where it was. */
  open(page: Page): Stop;
  /** Plays the tick that the clock says is due. */
  tick(this: void): void;
  /** Stops the game, has its box say why, and hands the error to the site. */
  fail(this: void, error: unknown): void;
  /** Hears whether the game can be seen. */
  setAway(away: boolean): void;
  /** Hears how much room a board has that is to `fit` it. */
  setRoom?(room: Room | undefined): void;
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

/** Throws an error that names the first setting with which a board of this size cannot be shown. */
export function checkShown(game: Game, options: BoardOptions, settings: FullSettings) {
  const { columns, rows } = options;
  checkSettings(game, settings);
  settings.art.checkTheme?.(settings.theme, options);
  if (settings.renderer === 'dom' && columns * rows > MAX_DOM_CELLS) {
    refuse('columns × rows', columns * rows, `at most ${MAX_DOM_CELLS} with renderer "dom"`);
  }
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
