import type { Point } from './directions.js';

/** The cell that a player chose. */
export interface Tap extends Point {
  /**
   * Left out for a plain tap. `'second'` is a long press or a right click, in a game with
   * `secondTap`. `'drag'` is a cell that a finger entered, in a game with `tapOn: 'drag'`.
   */
  readonly kind?: 'second' | 'drag';
}

/** What one player does on one tick. */
export interface Input<Action extends string = string> {
  /** What is new on this tick. */
  readonly pressed?: readonly Action[];
  /** What is down now. */
  readonly held?: readonly Action[];
  /** Where a finger or the mouse is dragging, in whole hundredths of a cell. */
  readonly target?: Point;
  /** The cell that was tapped, in a game with `taps`. Taps come one a tick, in order. */
  readonly tap?: Tap;
}

/** An input as `step` gets it: both lists are there, in the order of the game's `actions`. */
export interface FullInput<Action extends string = string> extends Input<Action> {
  readonly pressed: readonly Action[];
  readonly held: readonly Action[];
}

/** A replay keeps a tick's pressed and held actions as the bits of one integer, which has 31. */
export const MAX_ACTIONS = 15;

const NONE: readonly never[] = [];

/** The input of a player who does nothing. */
export const IDLE: FullInput<never> = {
  pressed: NONE,
  held: NONE,
  target: undefined,
  tap: undefined,
};
