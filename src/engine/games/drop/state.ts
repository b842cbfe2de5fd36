import { CELL } from '../../core/frame.js';
import type { BoardOptions } from '../../core/game.js';

/** The options of Drop. */
export interface DropOptions extends BoardOptions {
  /** How many seconds a round lasts. */
  timeLimit: number;
  /** How fast things fall and follow one another, in percent. */
  pace: number;
  /** How many bombs fall for 100 single goods. */
  bombs: number;
  /** The score that wins at once; 0 for none. */
  goal: number;
}

/** Something that falls. It appears on the tick `born`, and is level with the basket's rim on `due`. */
export interface Falling {
  id: number;
  tile: 'item' | 'rare' | 'bomb';
  x: number;
  born: number;
  due: number;
}

/** The state of Drop. Lengths are in hundredths of a cell, and times in ticks. */
export interface DropState {
  tick: number;
  /** The basket's middle, how far it has just moved, and where a finger has sent it, if only by a tap. */
  basket: { x: number; dx: number; aim?: number };
  /** How far the basket tilts, from about −1 to 1. It follows the basket's speed as if on a spring. */
  lean: { amount: number; change: number };
  falling: Falling[];
  /** The newest good, which the next must be within reach of; how many there have been; and the way that a trail runs. */
  last: { x: number; due: number; count: number; way: number };
  /** The latest catches, oldest first, each with the tick of its catch as `due`. */
  held: Falling[];
  score: number;
  /** Goods caught since the last miss or bomb. */
  streak: number;
  bestStreak: number;
  caught: number;
}

/** The types of Drop, as in `Frame<DropKinds>`. */
export interface DropKinds {
  options: DropOptions;
  state: DropState;
  action: 'left' | 'right';
  tile: Falling['tile'] | 'basket';
  event: 'catch' | 'rare' | 'streak' | 'miss' | 'bomb' | 'dud' | 'hurry' | 'end';
  preset: 'normal' | 'easy';
}

/** The basket's width, the height of its rim, and how far it goes in a tick under a key and under a finger. */
export const BASKET = { width: 260, height: 190, keyPace: 17, dragPace: 60 };
/** The width and height of what falls. */
export const SIZE = 124;
/** Where things hang before they fall. */
const BRANCH = 110;

/** The height of the basket's rim. The room under the basket is for the thumb. */
export const rimOf = ({ rows }: BoardOptions): number => (rows - 3.4) * CELL;

/** The height of the ground that the basket stands on. */
export const groundOf = (options: BoardOptions): number => rimOf(options) + BASKET.height;

/** The height of a thing's middle at a tick. It gathers speed as it falls. */
export function heightOf({ born, due }: Falling, tick: number, options: BoardOptions): number {
  const share = (tick - born) / (due - born);
  return Math.round(BRANCH + (rimOf(options) - SIZE / 4 - BRANCH) * share * share);
}

/** The tick on which the time is up. */
export const lastTickOf = ({ timeLimit, tickMs }: DropOptions): number =>
  Math.round((timeLimit * 1000) / tickMs);
