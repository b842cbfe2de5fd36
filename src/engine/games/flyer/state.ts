import type { Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { BoardOptions } from '../../core/game.js';

/** The options of Flyer. */
export interface FlyerOptions extends BoardOptions {
  /** How many gates stand before the finish; 0 for a flight without an end. */
  gates: number;
  /** How high the narrowest gap is, in hundredths of a cell. */
  gap: number;
  /** How many crashes end the flight. */
  lives: number;
  /** The score that wins at once; 0 for none. */
  goal: number;
}

/** Two posts with a gap from `top` to `bottom`. `x` is their middle, along the whole flight. */
export interface Gate {
  id: number;
  x: number;
  top: number;
  bottom: number;
  /** The tick on which the bird crashed into it. From then on it gives way. */
  struck?: number;
}

/** The state of Flyer. Lengths are in hundredths of a cell, and times in ticks. */
export interface FlyerState {
  /** How long the bird has flown, and how far. */
  tick: number;
  flown: number;
  /** The height of the bird's middle, and how fast it falls. */
  y: number;
  fall: number;
  /** The ticks of its latest flap and its latest crash. */
  flapped: number;
  crashed?: number;
  gates: Gate[];
  /** What is there to collect, placed along the whole flight. */
  items: (Point & { id: number; isMissed?: boolean })[];
  /** The ticks for which a crash costs no life. */
  shield: number;
  lives: number;
  /** How many gates are behind the bird, and how many of them it has not touched. */
  passed: number;
  cleared: number;
  score: number;
  /** Items collected since the last miss or crash. */
  streak: number;
  isHome: boolean;
}

/** The types of Flyer, as in `Frame<FlyerKinds>`. */
export interface FlyerKinds {
  options: FlyerOptions;
  state: FlyerState;
  action: 'flap';
  tile: 'bird' | 'shield' | 'post' | 'item' | 'finish' | 'ground';
  event: 'flap' | 'pass' | 'collect' | 'streak' | 'bump' | 'hurt' | 'die' | 'win';
  preset: 'normal' | 'endless';
}

/** Where the bird is on the board, how large it looks, and how far from its middle it crashes. */
export const BIRD = { x: 270, size: 150, reach: 38 };
export const POST_WIDTH = 140;
/** How near to the bird's middle an item is collected. */
export const ITEM_REACH = 92;
/** How many ticks the shield lasts at the start and after a crash, and for how many of them it fades. */
export const SHIELD = { start: 600, crash: 110, fading: 50 };

const [GRAVITY, FLAP, MAX_FALL] = [0.6, -12.6, 17];

/** How fast the bird falls a tick later. */
export const nextFall = (fall: number, flaps: boolean): number =>
  flaps ? FLAP : Math.min(fall + GRAVITY, MAX_FALL);

/** The height of the ground. */
export const groundOf = ({ rows }: BoardOptions): number => (rows - 1.5) * CELL;

/** How far the bird flies in a tick. It gets faster for the first minute. */
export const paceAt = (tick: number): number => 4.5 + Math.min(tick, 3600) / 2400;
