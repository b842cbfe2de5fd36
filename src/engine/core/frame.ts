import type { Game, Kinds } from './game.js';
import type { GridView } from './grid.js';
import type { Input } from './input.js';
import type { Seed } from './random.js';
import type { Sprite } from './sprite.js';
import type { GameEvent, Status } from './status.js';

/** Sprites, events and drag targets are placed in hundredths of a cell: this is one cell. */
export const CELL = 100;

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

/** Plays in place of a person: a function from a frame to that player's input. */
export type Pilot<K extends Kinds = Kinds> = (
  frame: Frame<K>,
  player: number,
) => Input<K['action']>;
