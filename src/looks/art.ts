import type { Point } from '../engine/core/directions.js';
import type { Frame } from '../engine/core/frame.js';
import type { Kinds } from '../engine/core/game.js';
import type { Figures } from './figures.js';
import type { Label, Labels, Translations } from './labels/labels.js';
import type { Sounds } from './sounds.js';
import type { Color, Shape, Theme, TileLooks } from './theme.js';
import type { View } from './view.js';

/** A short animation at an event's position. An event's `points` float up from it. */
export interface Effect {
  color: Color;
  /** How far it spreads, in cells; 2 unless given. With 0 there are only the points, or the shake. */
  size?: number;
  /** Drops of the colour, which it is unless given; twinkling stars; a shock wave; or fire and smoke. */
  kind?: 'splash' | 'sparkle' | 'ring' | 'blast';
  /** Whether the board shakes too. */
  shake?: boolean;
  /** Whether the sprite that has just gone from there breaks into pieces. */
  wreck?: boolean;
  /** For how many milliseconds that wreck burns before it breaks. */
  fuse?: number;
  /** Whether the label of that sprite's tile floats up in place of the points. */
  named?: boolean;
}

/** The keys of each action, by `event.code`, such as `{ up: ['KeyI'], fire: 'Enter' }`. */
export type Keys<Action extends string = string> = {
  readonly [Name in Action]?: string | readonly string[];
};

/** How one game presents itself under any theme. All of it is optional. */
export interface Art<K extends Kinds = Kinds> extends Figures<K> {
  /** The theme to use unless a site gives one. */
  theme?: Theme<K['tile']>;
  /** The game's own colours, which lie under any theme that has no `board` colour. */
  colors?: Theme['colors'];
  /** The tiles' looks. A tile without one is drawn from its glyph. */
  tiles?: TileLooks<K['tile']>;
  /** Plainer looks in place of `tiles`, for a theme of squares, blocks or wire to start from. */
  flat?: TileLooks<K['tile']>;
  /** Looks in place of `tiles` where a tile is an icon in the bar or on a screen. */
  portraits?: TileLooks<K['tile']>;
  /** Looks that replace the glyph under a theme of text. */
  text?: TileLooks<K['tile']>;
  /** Tiles that are plain squares of one colour under a theme of squares or blocks, despite their shapes. */
  squares?: { readonly [Tile in K['tile']]?: Color };
  /** Tiles that take another's look when a theme restyles only that other one. */
  follows?: { readonly [Tile in K['tile']]?: K['tile'] };
  /** The tiles that show the first player. A ghost is drawn with these alone. */
  playerTiles?: readonly K['tile'][];
  /**
   * How a tile comes when a cell or a sprite changes to it, or its text does. List both sides of a flip.
   * A tile that bursts grows and fades, and is not seen otherwise. That costs less than an effect.
   */
  transitions?: { readonly [Tile in K['tile']]?: 'pop' | 'flip' | 'burst' };
  /** Tiles in cells that a player looks for. While a camera shows none, the view's edge points to the nearest. */
  sought?: readonly K['tile'][];
  /** How much of the board is seen, unless a site says otherwise. */
  view?: View;
  /** A picture that is stretched over the board, under its pattern. Like `colors`, it gives way to a theme's `board` or `background`. */
  background?: readonly Shape[];
  /** The board's pattern. Stars drift down while the game plays. */
  backdrop?: 'checks' | 'stars';
  effects?: { readonly [Event in K['event']]?: Effect };
  /** Sounds by event, or a function that loads them once sound is turned on. Other events get the kit's own. */
  sounds?: Sounds<K['event']> | (() => Promise<{ sounds: Sounds<K['event']> }>);
  /** The game's own strings: `title`, `instructions`, `touchInstructions`, and one for each stat and action. */
  labels?: Labels;
  /** Those strings in other languages. The `lang` of a site's `labels` chooses one. */
  translations?: Translations;
  /** Throws if a theme does not suit these options, as `checkVariants` does for too short a list of looks. */
  checkTheme?(theme: Theme, options: K['options']): void;
  /** Keys that replace the defaults. */
  keys?: Keys<K['action']>;
  /**
   * The middle of what a player steers, in hundredths of a cell, and by how many the rules `lift` it
   * above a drag's target. A drag beside the board moves it from there, and two people who share a
   * touch screen each get the side on which theirs starts.
   */
  pieceOf?(frame: Frame<K>, player: number): Point & { lift?: number };
  /** Overrides the game's own `fairStart`. */
  fairStart?: boolean;
  /** Says what lies around a player, after each move in step mode. */
  describe?(frame: Frame<K>, label: Label): string;
  /** Says what is in the cell under the cursor. Without it, a screen reader hears the tile's label and text. */
  describeCell?(frame: Frame<K>, cell: Point, label: Label): string;
}
