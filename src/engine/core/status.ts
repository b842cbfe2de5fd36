import type { Point } from './directions.js';

/** Something that happened on a tick. With `x` and `y`, its centre, a board can show an effect. */
export interface GameEvent<Type extends string = string> extends Partial<Point> {
  readonly type: Type;
  readonly player?: number;
  readonly points?: number;
}

/** How a game ended. */
export type Outcome = 'won' | 'lost' | 'draw';

/** What the score bar and the screens show, and what the clock needs. */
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
