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

/**
 * One of the theme's colours by name, or any CSS colour. `'player 30% dark'` is the first colour
 * moved that far towards the second, which is a name or a hex colour: `'food 60% transparent'`.
 */
export type Color = ColorName | (string & {});

/** A place in a shape's box of 100 × 100. */
export type Spot = readonly [x: number, y: number];

/** Colours that blend along a line, or outwards from a centre. Each stop is a percentage and a colour. */
export type Gradient = { stops: readonly (readonly [at: number, color: Color])[] } & (
  { from: Spot; to: Spot } | { center: Spot; radius: number }
);

/** An SVG path in a box of 100 × 100, which is stretched over the cell or the sprite. */
export interface Shape {
  path: string;
  fill?: Color | Gradient;
  stroke?: Color | Gradient;
  /** The stroke's width; without it a thin line, however large the sprite. Its ends and corners are round. */
  width?: number;
  /** From 0 to 1. */
  opacity?: number;
}

/** How an image fills its box: whole, cropped, stretched, or once for each cell. */
export type Fit = 'contain' | 'cover' | 'stretch' | 'repeat';

/** An image's URL, or an image as Next.js imports it. */
export type ImageSource = string | { src: string };

/** How a tile is drawn: a box, and over it shapes, an image and text. Sizes are in percent. */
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
  /** A character, an emoji or a word, made small enough to fit. It is never read as markup. */
  text?: string;
  /** The colour of `text`. */
  color?: Color;
  /** The most that `text` may measure, in percent of the tile's shorter side. */
  textSize?: number;
  /** An image's URL. Until it has loaded, and if it fails, the tile keeps the game's own look. */
  image?: ImageSource;
  /** `'contain'` unless given. */
  fit?: Fit;
  /** Whether the image, drawn facing right, turns with a sprite's `facing`. */
  turns?: boolean;
  /** How many frames of equal width stand side by side in the image. They run while the game does. */
  frames?: number;
  /** How long each frame shows; 150 unless given. */
  frameMs?: number;
  /** Of the whole look, from 0 to 1. */
  opacity?: number;
}

/** A look, or for short a colour, a character or emoji, an image's URL, or an image as Next.js imports it. */
export type TileLook = Look | string | { src: string };

/** Looks by tile. Of a list, each cell or sprite keeps one, which the game's seed chooses. */
export type TileLooks<Tile extends string = string> = {
  readonly [Name in Tile]?: TileLook | readonly TileLook[];
};

/** A CSS colour, or one for a light page and one for a dark page. */
export type ThemeColor = string | { light?: string; dark?: string };

/** Things of one kind that pass behind a game's sprites. Lengths are in cells. */
export interface SceneryLayer {
  /** The things take these looks in turn. */
  looks: readonly TileLook[];
  /** Of the largest of them. */
  width: number;
  /** The same as `width` unless given. */
  height?: number;
  /** How many the board shows, scattered. Without it they join edge to edge, as hills or a fence do. */
  count?: number;
  /** Cells a second. Without it they move with the ground. */
  speed?: number;
  /** In scenery that passes to the left: how far above the board's bottom edge they stand, or the least and the most. */
  bottom?: number | readonly [least: number, most: number];
  /** The same from the top edge, for things that hang. */
  top?: SceneryLayer['bottom'];
}

/** A stretch of a game's scenery. */
export interface Place {
  /** Under all layers. Without it, the board's colour or the theme's background shows. */
  ground?: Color | Gradient;
  /** From the back. */
  layers: readonly SceneryLayer[];
  /** For how many waves it lasts; 2 unless given. */
  waves?: number;
  /** How dark the sprites' shadows are on it, from 0, which they are unless given, to 1. */
  shadows?: number;
}

/** Places in the order in which they come round: one list, or one for a light board and one for a dark. */
export type Scenery = readonly Place[] | { light: readonly Place[]; dark: readonly Place[] };

/** How a game looks: plain data, which a site can extend by spreading it. */
export interface Theme<Tile extends string = string> {
  colors?: { readonly [Name in ColorName]?: ThemeColor };
  /** A CSS font family for the overlay and for text tiles. Also the custom property `--ga-font`. */
  font?: string;
  /**
   * What tiles are drawn as, unless `tiles` says otherwise: the game's art, its glyphs as text,
   * outlined squares, small separate blocks, or its art in lines alone.
   */
  style?: 'art' | 'text' | 'squares' | 'blocks' | 'wire';
  tiles?: TileLooks<Tile>;
  /** Behind the cells: a colour, a CSS gradient, or an image, which covers the board unless `fit` says otherwise. */
  background?: ImageSource | { image: ImageSource; fit?: Fit };
  /** The scenery of a game that moves freely, in place of its own. An empty list leaves the board plain. */
  scenery?: Scenery;
  /** An image for the screens. */
  logo?: ImageSource;
  /** The URLs of audio files by event, in place of the game's own sounds. */
  sounds?: { readonly [event: string]: string | undefined };
  /** Parts for one game alone, under its id, such as its tiles. They fill in what the rest leaves out. */
  games?: { readonly [id: string]: Omit<Theme, 'games'> | undefined };
}
