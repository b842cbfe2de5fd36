import type { Frame } from '../engine/core/frame.js';
import type { Kinds } from '../engine/core/game.js';

/** A tile's name, or an SVG path in a box of 24 × 24, which is drawn as a line unless it has a `fill`. */
export type Icon<Tile extends string = string> =
  Tile | { path: string; fill?: 'food' | 'bonus' | 'player' };

/** Something that a player has for a while. The bar shows its tile, and is named by that tile's label. */
export interface Timer {
  tile: string;
  /** Whole seconds, so that the bar changes once a second; none for what lasts until it is used. */
  seconds?: number;
  /** The seconds that it began with. */
  total?: number;
}

/** What the bar and the end screen show of a game. All of it is optional. */
export interface Figures<K extends Kinds = Kinds> {
  /** Whether the game has no score to show. */
  scoreless?: boolean;
  /** Icons that stand in for the words of `score` and of stats. */
  icons?: { readonly [figure: string]: Icon<K['tile']> | undefined };
  /** One icon a player, in a game of several. */
  playerIcons?: readonly Icon<K['tile']>[];
  /** Stats that a player must watch. A narrow bar keeps these, and drops others from its end. */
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
  /** The label that says why a finished game ended, such as `timeUp`. */
  cause?(frame: Frame<K>): string | undefined;
}

export const NO_TIMERS: readonly Timer[] = [];

/** A timer for something that is counted in ticks. */
export function timerOf(tile: string, left: number, total: number, tickMs: number): Timer {
  const inSeconds = (ticks: number) => Math.ceil(Math.round(ticks * tickMs) / 1000);
  return { tile, seconds: inSeconds(left), total: inSeconds(Math.max(left, total)) };
}
