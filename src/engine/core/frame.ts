import type { Direction, Point } from './directions.js';
import type { Game, Kinds } from './game.js';
import type { GridView } from './grid.js';
import type { Seed } from './random.js';

/** Sprites, events and drag targets are placed in hundredths of a cell: this is one cell. */
export const CELL = 100;

/** Something that moves or overlaps. `x` and `y` are its top left, in hundredths of a cell. */
export interface Sprite<Tile extends string = string> extends Point {
  /** Stays the same from tick to tick, so that a board can move it smoothly. */
  readonly id: number | string;
  readonly tile: Tile;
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
}

/** Something that happened on a tick. With `x` and `y`, its centre, a board can show an effect. */
export interface GameEvent<Type extends string = string> extends Partial<Point> {
  readonly type: Type;
  readonly player?: number;
  readonly points?: number;
}

/** How a game ended. */
export type Outcome = 'won' | 'lost' | 'draw';

/** What the overlay shows, and what the clock needs. */
export interface Status {
  /** One number a player. */
  readonly scores: readonly number[];
  /** The time until the next tick. While `waiting`, the pace of a pilot's or a replay's moves. */
  readonly tickMs: number;
  /**
   * Whether no tick comes until a player presses or taps. A game with `turns` is waiting unless its
   * `status` gives a `tickMs`, which asks for a tick after that delay.
   */
  readonly waiting?: boolean;
  /** The player whose move it is, in a game where they take turns; the first unless given. */
  readonly turn?: number;
  /** `undefined` while playing. */
  readonly outcome: Outcome | undefined;
  /** The players who won. */
  readonly winners: readonly number[];
  /** Further figures by name, such as `length` or `lives`. An `undefined` one is not shown. */
  readonly stats: Readonly<Record<string, number | undefined>>;
}

/** A game at one tick. It never changes. */
export interface Frame<K extends Kinds = Kinds> {
  readonly tick: number;
  readonly status: Status;
  readonly grid: GridView<K['tile']>;
  /** Later sprites are drawn over earlier ones, and all over the grid. */
  readonly sprites: readonly Sprite<K['tile']>[];
  readonly events: readonly GameEvent<K['event']>[];
  /** The game's own state. */
  readonly state: Readonly<K['state']>;
  /** The state of the random numbers. */
  readonly random: number;
  readonly seed: Seed;
  /** Every option, with the preset and the defaults filled in. */
  readonly options: Readonly<K['options']>;
  readonly game: Game<K>;
}
