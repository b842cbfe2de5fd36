import { refuse } from '../engine/core/refuse.js';
import type { BoardOptions, Game } from '../engine/core/game.js';
import type { ClockedView, Page, SessionBase } from './core.js';
import type { Room } from './fit.js';
import type { Readable, Stop } from './lifetime.js';
import { checkSettings, type SortedProps } from './props.js';
import type { ScreenState } from './screen.js';
import type { FullSettings } from './settings.js';

const MAX_DOM_CELLS = 250_000;

/** The owner of one mounted game or replay. It knows neither React nor the DOM. */
export interface Session<Store extends ClockedView = ClockedView> extends SessionBase<Store> {
  /** What the page shows. It is derived, and nothing writes it. */
  readonly screen: Readable<ScreenState>;
  /** Throws an error that names the first bad prop. It changes nothing. */
  check(props: SortedProps): void;
  /** Takes new props, which have passed `check`. */
  update(props: SortedProps): void;
  /** Starts its timers, storage and downloads, until it is stopped. It can be opened again, and goes on where it was. */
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

/** Throws an error that names the first setting with which a board of this size cannot be shown. */
export function checkShown(
  game: Game,
  options: BoardOptions,
  settings: FullSettings,
  isStandIn = false,
) {
  const { columns, rows } = options;
  checkSettings(game, settings);
  // A theme need not suit the board that stands in until a contest's or a ghost's rules have come.
  if (!isStandIn) settings.art.checkTheme?.(settings.theme, options);
  if (settings.renderer === 'dom' && columns * rows > MAX_DOM_CELLS) {
    refuse('columns × rows', columns * rows, `at most ${MAX_DOM_CELLS} with renderer "dom"`);
  }
}
