import type { Point } from '../engine/core/directions.js';
import type { Frame } from '../engine/core/frame.js';
import type { Kinds } from '../engine/core/game.js';
import type { LabelValues } from './labels/labels.js';

/** A tile's name, or an SVG path in a box of 24 × 24, which is drawn as a line unless it has a `fill`. */
export type Icon<Tile extends string = string> =
  Tile | { path: string; fill?: 'food' | 'bonus' | 'player' };

/** The icon of time. */
export const CLOCK = { path: 'M12 22a9 9 0 1 1 .01 0M12 8v5l3 2M9 1.5h6' };

/** The icon of moves. */
export const MOVES = { path: 'M4 8h16l-4-4M20 16H4l4 4' };

/** The icon of lives. */
export const HEART = {
  path: 'M12 20.5C1 13 2 4.5 7.5 4.5Q10.7 4.5 12 8Q13.3 4.5 16.5 4.5C22 4.5 23 13 12 20.5z',
  fill: 'food',
} as const;

/** The icon of points. */
export const STAR = {
  path: 'm12 2.5 2.9 6 6.6.9-4.8 4.6 1.2 6.5-5.9-3.1-5.9 3.1 1.2-6.5-4.8-4.6 6.6-.9z',
  fill: 'bonus',
} as const;

/** A few words on a screen: the name of a label, the values that it names, and a picture before it. */
export interface Line<Tile extends string = string> {
  label: string;
  values?: LabelValues;
  icon?: Icon<Tile>;
}

/** Something that a player has for a while. The bar shows its tile, and is named by that tile's label. */
export interface Timer {
  tile: string;
  /** Whole seconds, so that the bar changes once a second; none for what lasts until it is used. */
  seconds?: number;
  /** The seconds that it began with. */
  total?: number;
}

/** What the bar and the screens show of a game. All of it is optional. */
export interface Figures<K extends Kinds = Kinds> {
  /** Whether the game has no score to show. */
  scoreless?: boolean;
  /** Icons that stand in for the words of `score` and of stats. */
  icons?: { readonly [figure: string]: Icon<K['tile']> | undefined };
  /** One icon a player, in a game of several. */
  playerIcons?: readonly Icon<K['tile']>[];
  /** Stats that a player must watch. A narrow bar keeps these, and the end screen leaves them out. */
  urgent?: readonly string[];
  /** Stats that the bar shows as a gauge from 0 to 100. */
  meters?: readonly string[];
  /** Stats that only the game-over screen shows. */
  summary?: readonly string[];
  /** The value at which a stat says nothing, and the bar leaves it out, such as 1 for a multiplier. */
  neutral?: { readonly [stat: string]: number | undefined };
  /** The score that wins, towards which the bar shows progress; 0 for none. */
  goal?(options: K['options']): number;
  /** What is running out now. It is asked on every tick. */
  timers?(frame: Frame<K>): readonly Timer[];
  /** The rules in force, for the ready screen. Entries that are `false`, 0 or `undefined` are skipped. */
  rules?(frame: Frame<K>): readonly (Line<K['tile']> | false | 0 | undefined)[];
  /** The variant of `instructions` and `touchInstructions` for these rules: `'auto'` picks `instructions.auto`. */
  variant?(options: K['options']): string | undefined;
  /** Why a finished game ended: a line, or just its label. `you` is the player, if one person alone plays. */
  cause?(frame: Frame<K>, you?: number): Line<K['tile']> | string | undefined;
  /** Places that the ready card should leave in view besides the players, in hundredths of a cell. */
  keepClear?(this: void, frame: Frame<K>): readonly Point[];
}

export const NO_TIMERS: readonly Timer[] = [];

/** A timer for something that is counted in ticks. */
export function timerOf(tile: string, left: number, total: number, tickMs: number): Timer {
  const inSeconds = (ticks: number) => Math.ceil(Math.round(ticks * tickMs) / 1000);
  return { tile, seconds: inSeconds(left), total: inSeconds(Math.max(left, total)) };
}
