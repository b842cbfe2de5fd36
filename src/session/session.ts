import { createStore } from 'zustand/vanilla';
import { refuse } from '../engine/core/refuse.js';
import type { BoardOptions, Game } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import type { GameStore } from '../engine/store/store.js';
import { createLabel, type Label } from '../looks/labels/labels.js';
import { reportError, toError } from './errors.js';
import type { Room } from './fit.js';
import { after, keepWhile, type Readable, type Stop } from './lifetime.js';
import { checkSettings, type SortedProps } from './props.js';
import { screenOf, type ScreenState } from './screen.js';
import { humansOf, type FullSettings } from './settings.js';

const MAX_DOM_CELLS = 250_000;
const LONGEST_WAIT_MS = 2000;

/** What a game's session and a replay's have in common. */
export interface SessionBase {
  readonly game: Game;
  readonly store: GameStore;
  /** What the page shows. Only the session writes it. */
  readonly screen: Readable<ScreenState>;
  /** The latest settings. */
  settings(this: void): FullSettings;
  /** A string of the game's, in the site's language. */
  label: Label;
  /** The players that no pilot plays. */
  humans(this: void): number[];
  /** Hands an error to the site. The game goes on. */
  report(this: void, error: unknown): void;
  /** Stops the game, has its box say why, and hands the error to the site. */
  fail(this: void, error: unknown): void;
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
export interface Session extends SessionBase {
  /** Throws an error that names the first bad prop. It changes nothing. */
  check(props: SortedProps): void;
  /** Takes new props, which have passed `check`. */
  update(props: SortedProps): void;
  /** Comes to life in a page, until it is stopped. It can be opened again, and goes on where it was. */
  open(page: Page): Stop;
  /** Hears whether the game can be seen. */
  setAway(away: boolean): void;
  /** Hears how much room a board has that is to `fit` it. */
  setRoom?(room: Room | undefined): void;
  /** Hears that the rules or a pilot threw on a tick of the clock. */
  onClockError(this: void, error: unknown): void;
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

/** A session as its own parts see it: they alone may write to the screen. */
export interface SessionCore extends SessionBase {
  show(this: void, changes: Partial<ScreenState>): void;
  /** Runs the game's own code. If that throws, the game fails. */
  guarded(this: void, run: () => void): void;
}

/** Throws an error that names the first setting with which a board of this size cannot be shown. */
export function checkShown(game: Game, { columns, rows }: BoardOptions, settings: FullSettings) {
  checkSettings(game, settings);
  if (settings.renderer === 'dom' && columns * rows > MAX_DOM_CELLS) {
    refuse('columns × rows', columns * rows, `at most ${MAX_DOM_CELLS} with renderer "dom"`);
  }
}

/** Gives a store its screen, which follows the store's phase and status. */
export function createCore(store: GameStore, firstSettings: FullSettings): SessionCore {
  const { game } = store.getState().frame;
  const screen = createStore<ScreenState>(() => ({
    ...screenOf(store.getState(), firstSettings),
    game,
    settings: firstSettings,
    pending: 0,
    countdown: 0,
    best: 0,
  }));
  const show: SessionCore['show'] = screen.setState;
  const settings = () => screen.getState().settings;
  const report = (error: unknown) => reportError(settings().onError, error);

  function fail(error: unknown) {
    store.pause();
    show({ error: toError(error).message });
    report(error);
  }

  store.subscribe(() => {
    const shown = screen.getState();
    const next = screenOf(store.getState(), shown.settings);
    const isSameGame = next.phase === shown.phase && next.options === shown.options;
    const looksSame = sameValue(next.status, shown.status) && sameValue(next.timers, shown.timers);
    if (!isSameGame || !looksSame) show(next);
  });

  // What `waitFor` waits for may never come, so a game that has been started goes on without it.
  keepWhile(
    screen,
    ({ pending, phase }) => pending > 0 && phase === 'playing',
    () => after(LONGEST_WAIT_MS, () => show({ pending: 0 })),
  );

  return {
    game,
    store,
    screen,
    show,
    settings,
    report,
    label: (name, values) => createLabel(game.id, settings())(name, values),
    humans: () => humansOf(screen.getState().status.scores.length, settings().pilots),
    fail,
    guarded(run) {
      try {
        run();
      } catch (error) {
        fail(error);
      }
    },
    notify(callback, ...args) {
      try {
        const result = callback?.(...args);
        if (result instanceof Promise) result.catch(report);
      } catch (error) {
        report(error);
      }
    },
    setNotice: (notice) => show({ notice }),
    dropNotice(notice) {
      if (screen.getState().notice === notice) show({ notice: undefined });
    },
    waitFor(arrival) {
      const add = (count: number) =>
        show({ pending: Math.max(screen.getState().pending + count, 0) });
      const settle = () => add(-1);
      add(1);
      arrival.then(settle, settle);
    },
    setStill: (still) => show({ still }),
    toggleSound: () => show({ muted: !screen.getState().muted }),
  };
}
