/** The colours that every game is drawn in. Each is also the custom property `--ga-<name>`. */
export type ColorName =
  /** Behind the cells. */
  | 'board'
  /** The board's pattern: checks or stars. */
  | 'pattern'
  /** Behind the score and the screens. */
  | 'panel'
  | 'text'
  /** Buttons and the focus ring. */
  | 'accent'
  /** Text on the accent. */
  | 'onAccent'
  | 'player'
  | 'rival'
  | 'food'
  | 'leaf'
  | 'enemy'
  | 'bonus'
  | 'magic'
  | 'wall'
  /** Highlights and shadows within art, such as an eye and its pupil. */
  | 'light'
  | 'dark';

/** One of the theme's colours by name, or any CSS colour. */
export type Color = ColorName | (string & {});

/** An SVG path in a box of 100 × 100, which is stretched over the cell or the sprite. */
export interface Shape {
  path: string;
  fill?: Color;
  stroke?: Color;
  /** The stroke's width; without it a thin line, however large the sprite. Its ends and corners are round. */
  width?: number;
}

/** How a tile is drawn: a box, and over it shapes, a character or an image. Sizes are in percent. */
export interface Look {
  /** Fills the box. */
  fill?: Color;
  /** A line just inside the box. */
  outline?: Color;
  /** The gap around the box. */
  inset?: number;
  /** Rounds the box's corners; 50 makes a circle. */
  radius?: number;
  /** Whether the box reaches out to the cells that it is linked with, as a snake's body does. */
  joined?: boolean;
  /** Drawn facing right, and turned with a sprite's `facing`. */
  shapes?: readonly Shape[];
  /** A character or an emoji. It is never read as markup. */
  text?: string;
  /** The colour of `text`. */
  color?: Color;
  /** An image's URL. Until it has loaded, and if it fails, the tile keeps the game's own look. */
  image?: string;
}

/** A look, or for short a colour, a character or emoji, an image's URL, or an image as Next.js imports it. */
export type TileLook = Look | string | { src: string };

/** Looks by tile. */
export type TileLooks<Tile extends string = string> = { readonly [Name in Tile]?: TileLook };

/** How a game looks: plain data, which a site can extend by spreading it. */
export interface Theme<Tile extends string = string> {
  colors?: { readonly [Name in ColorName]?: string };
  /** A CSS font family for the overlay and for text tiles. Also the custom property `--ga-font`. */
  font?: string;
  /**
   * What tiles are drawn as, unless `tiles` says otherwise: the game's art, its glyphs as text,
   * outlined squares, small separate blocks, or its art in lines alone.
   */
  style?: 'art' | 'text' | 'squares' | 'blocks' | 'wire';
  tiles?: TileLooks<Tile>;
}
