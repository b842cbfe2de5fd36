import type { Direction, Point } from './directions.js';

/** Something that moves or overlaps. `x` and `y` are its top left, in hundredths of a cell. */
export interface Sprite<Tile extends string = string> extends Point {
  /** Stays the same from tick to tick, so that a board can move it smoothly. */
  readonly id: number | string;
  readonly tile: Tile;
  /**
   * Which of its tile's looks it has, from 0 and round again after the last, such as a kind of fruit.
   * Unless given, the seed chooses.
   */
  readonly variant?: number;
  /** One cell unless given. */
  readonly width?: number;
  readonly height?: number;
  /** Turns the tile's art, which is drawn facing right. */
  readonly facing?: Direction;
  /** Degrees clockwise about its centre, on top of `facing`. */
  readonly rotation?: number;
  /** Grows or shrinks it about its centre; 1 unless given. */
  readonly scale?: number;
  /** From 0, unseen, to 1, which it is unless given. */
  readonly opacity?: number;
  /** Written over the tile's art, at a size that fits the sprite. */
  readonly text?: string | number;
  /**
   * How it gets here from where its `id` was a tick ago: `true` slides however far that is, and
   * `false` jumps. Unless given, it slides up to a cell and a half and jumps further.
   */
  readonly slide?: boolean;
  /** The pace of that slide, which is even unless given: `'ease'` slows down, and `'fall'` speeds up and bounces. */
  readonly easing?: 'ease' | 'fall';
}
