import type { Point } from './directions.js';
import type { Grid } from './grid.js';
import type { FullInput } from './input.js';
import type { Declared } from './options.js';
import type { Seed } from './random.js';
import type { Sprite } from './sprite.js';
import type { GameEvent, Status } from './status.js';

/** The options that every game declares. */
export interface BoardOptions {
  columns: number;
  rows: number;
  tickMs: number;
}

/** The types that belong to one game. `defineGame` infers them. */
export interface Kinds {
  options: BoardOptions;
  state: unknown;
  action: string;
  tile: string;
  event: string;
  preset: string;
}

/** The types of a game, as in `Frame<KindsOf<typeof myGame>>`. */
export type KindsOf<G> = G extends Game<infer K> ? K : never;

/**
 * How a store delivers an action. `'queued'` presses wait their turn, one a tick, as a snake's
 * turns do. `'held'` actions come together, and for as long as they are down.
 */
export type Delivery = 'queued' | 'held';

/**
 * A tile's glyph: its one character in `toText`. A tile may instead be `like` another, or like an
 * empty cell, and share that glyph. A `hidden` tile takes up its cell, but no board draws it.
 */
export type TileGlyph<Tile extends string = string> =
  string | { readonly like: Tile | 'empty'; readonly hidden?: boolean };

/** What `init` and `step` work with. */
export interface Context<
  Options,
  Action extends string,
  Tile extends string,
  Event extends string,
> {
  /** The tick being played: 0 in `init`, then 1, 2, 3… */
  readonly tick: number;
  readonly options: Readonly<Options>;
  readonly grid: Grid<Tile>;
  /** The first player's input. */
  readonly input: FullInput<Action>;
  /** One input a player. */
  readonly inputs: readonly FullInput<Action>[];
  /** Draws an integer from 0 up to, but not including, `count`. */
  readonly random: (count: number) => number;
  /** Reports something that happened, for effects, sound and `onEvent`. */
  readonly emit: (type: Event, details?: Omit<GameEvent, 'type'>) => void;
}

/** The context of one game. */
export type ContextOf<K extends Kinds> = Context<K['options'], K['action'], K['tile'], K['event']>;

/** A game as its author writes it. */
export interface Definition<
  Options,
  State,
  Action extends string,
  Tile extends string,
  Event extends string,
  Preset extends string,
> {
  /** Names the game in replays, in storage and in `data-game`. */
  readonly id: string;
  readonly actions: Readonly<Record<Action, Delivery>>;
  readonly tiles: Readonly<Record<Tile, TileGlyph<NoInfer<Tile>>>>;
  readonly events?: readonly Event[];
  /** `columns`, `rows` and `tickMs`, and any others. */
  readonly options: Declared<Options>;
  /** Named sets of option values. The first is the default. */
  readonly presets?: Readonly<Record<Preset, Partial<NoInfer<Options>>>>;
  /** Whether the rules read `input.target`. If so a finger drags; if not it swipes. */
  readonly drag?: boolean;
  /** Whether the rules read `input.tap`. If so, keys and gamepads get a cursor that taps cells. */
  readonly taps?: boolean;
  /**
   * When a finger or the mouse taps a cell or, without `taps`, presses the game's first button:
   * on `'lift'`, the default, which leaves room for swipes; on `'land'`, which is quicker; or on
   * `'drag'`, which is on landing and then, with `kind: 'drag'`, on each cell that it enters.
   */
  readonly tapOn?: 'lift' | 'land' | 'drag';
  /** Whether a long press or a right click is a tap of its own, with `kind: 'second'`. */
  readonly secondTap?: boolean;
  /** Whether no clock runs: each press or tap is played at once, as one tick. */
  readonly turns?: boolean;
  /** Whether the store's `undo` may take moves back. */
  readonly undo?: boolean;
  /** Whether a score can fall, so that only the one at the end can be a best. */
  readonly losesPoints?: boolean;
  /** Whether a game that a person starts waits for their first direction. With two people it counts down. */
  readonly fairStart?: boolean;
  /** Actions that also work before the start and in a pause: each plays one tick, with `holdStill` pressed too. */
  readonly tools?: {
    readonly actions: readonly NoInfer<Action>[];
    readonly holdStill: NoInfer<Action>;
  };
  /** Checks options against each other and derives some from others. `given` is what the user set. */
  resolve?(options: NoInfer<Options>, given: Partial<NoInfer<Options>>): NoInfer<Options>;
  /** Sets up the grid and returns the first state: plain objects, arrays and values. */
  init(context: NoInfer<Context<Options, Action, Tile, Event>>): State;
  /** Plays one tick by editing `state`, which is this tick's own copy, and the grid. */
  step(state: NoInfer<State>, context: NoInfer<Context<Options, Action, Tile, Event>>): void;
  /** A faster stand-in for the deep copy that precedes `step`. It may share what `step` never edits. */
  copy?(state: NoInfer<State>): NoInfer<State>;
  /** The scores, one a player, and whatever else of the status applies. */
  status(
    state: NoInfer<State>,
    options: NoInfer<Options>,
  ): Partial<Status> & Pick<Status, 'scores'>;
  /** Whether these options let `status` be `waiting` while a player thinks. A contest then judges no timing. */
  untimed?(options: NoInfer<Options>): boolean;
  /** What moves or overlaps. */
  sprites?(state: NoInfer<State>, options: NoInfer<Options>): Sprite<NoInfer<Tile>>[];
  /** The point to keep in the middle of a view that is smaller than the board, in hundredths of a cell. */
  camera?(state: NoInfer<State>, options: NoInfer<Options>): Point;
  /** Whether a queued action would do nothing now. If so it takes no tick, and delays no other. */
  ignores?(
    state: NoInfer<State>,
    action: NoInfer<Action>,
    player: number,
    options: NoInfer<Options>,
  ): boolean;
  /** Whether a direction cannot be taken now. It then neither ends a fair start's wait nor makes a move in step mode. */
  refuses?(
    state: NoInfer<State>,
    action: NoInfer<Action>,
    player: number,
    options: NoInfer<Options>,
  ): boolean;
}

/** A game: plain data and pure functions. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- an interface keeps its name in errors
export interface Game<K extends Kinds = Kinds> extends Definition<
  K['options'],
  K['state'],
  K['action'],
  K['tile'],
  K['event'],
  K['preset']
> {}

/** What `start` takes: a preset, a seed and any of the game's options. */
export type StartOptions<K extends Kinds = Kinds> = Partial<K['options']> & {
  /** A named set of option values. Any option overrides it. */
  preset?: K['preset'];
  /** An integer or a string. The same seed and inputs give the same game. */
  seed?: Seed;
};
