import type { Game } from '../engine/core/game.js';
import { glyphOf } from '../engine/core/text.js';
import type { Art } from './art.js';
import type {
  Color,
  Fit,
  ImageSource,
  Look,
  Place,
  Shape,
  Theme,
  TileLook,
  TileLooks,
} from './theme.js';

const COLOR = /^(#\w|[a-z]\w\w+($| [\d.]+% )|[a-z-]+\()/;
const GRADIENT = /^[a-z-]+-gradient\(/;
const IMAGE = /^(\.*\/.|https?:|data:|blob:)|\.(png|jpe?g|gif|svg|webp|avif)([?#].*)?$/i;
const SPARE_COLORS = ['player', 'food', 'rival', 'bonus', 'magic', 'wall'];

/** A colour as CSS: a site's `--ga-` property, else the theme's colour of that name, else itself. */
export const cssColor = (color: Color): string =>
  /^\w+$/.test(color) ? `var(--ga-${color},var(--_${color},${color}))` : color;

/** An image's URL. */
export const urlOf = (image: ImageSource): string =>
  typeof image === 'string' ? image : image.src;

/** A theme with its part for one game filled in. The rest wins, so that a site can spread a theme and change it. */
function withPart(id: string, theme: Theme): Theme {
  const part = theme.games?.[id];
  if (!part) return theme;
  return {
    ...part,
    ...theme,
    colors: { ...part.colors, ...theme.colors },
    tiles: { ...part.tiles, ...theme.tiles },
    sounds: { ...part.sounds, ...theme.sounds },
  };
}

/** The theme in force: a site's or else the art's, over the art's colours unless it has a board of its own. */
export function themeFor(id: string, art: Art, given?: Theme): Theme {
  const theme = withPart(id, given ?? art.theme ?? {});
  if (!art.colors || typeof theme !== 'object' || theme.colors?.board) return theme;
  return { ...theme, colors: { ...art.colors, ...theme.colors } };
}

/** Whether the theme in force has a look of its own, beside which the game's fire and smoke would be foreign. */
export function isRestyled(theme: Theme, ownColors: Theme['colors']): boolean {
  const { style = 'art', colors, background, tiles = {} } = theme;
  const hasOwnBoard = colors?.board !== ownColors?.board || !!background;
  return style !== 'art' || hasOwnBoard || Object.keys(tiles).length > 0;
}

/** A theme's background, as the one of three kinds that it is. */
export function backgroundOf({ background }: Theme): {
  color?: Color;
  gradient?: string;
  image?: string;
  fit?: Fit;
} {
  if (!background) return {};
  if (typeof background !== 'string') {
    return 'src' in background
      ? { image: background.src }
      : { image: urlOf(background.image), fit: background.fit };
  }
  const text = background.trim();
  if (GRADIENT.test(text)) return { gradient: text };
  return COLOR.test(text) && !IMAGE.test(text) ? { color: text } : { image: text };
}

/** A tile's looks as a list, whether it has none, one or several. */
export const listOf = (looks: TileLooks[string]): readonly TileLook[] => [looks ?? []].flat();

/** Spells out a short look. A bare colour keeps the box that the tile has in the game's own art. */
export function spellOut(look: TileLook, own?: Look): Look {
  if (typeof look !== 'string') return 'src' in look ? { image: look.src } : look;
  if (IMAGE.test(look)) return { image: look };
  return COLOR.test(look) ? { ...(own?.fill && !own.text && own), fill: look } : { text: look };
}

/** The colour of a shape's fill, or else of its stroke. A gradient counts as its middle stop. */
function colorOf({ fill, stroke }: Shape): Color | undefined {
  const paint = fill ?? stroke;
  return typeof paint === 'object' ? paint.stops[paint.stops.length >> 1]?.[1] : paint;
}

/** The one colour that stands for a look, where there is no room for more. Faint shapes do not count. */
export function mainColor({ fill, shapes, outline, color, text }: Look): Color | undefined {
  if (text && (!fill || fill === 'board')) return color ?? 'text';
  const shape = shapes?.find(isSolid);
  return fill ?? (shape && colorOf(shape)) ?? outline;
}

/** A shape with an opacity is a shadow or a shine, which plainer styles leave out. */
const isSolid = ({ opacity = 1 }: Shape) => opacity === 1;

/** A look with outlines in place of fills. Details that were cut out of a fill take its colour. */
function inLines(look: Look): Look {
  const main = mainColor(look);
  const shapes = look.shapes?.filter(isSolid).map((shape) => {
    const { path, fill, width } = shape;
    const color = colorOf(shape);
    const visible = color === 'board' || color === 'dark' ? main : color;
    return fill
      ? { path, fill: 'board', stroke: visible }
      : { path, stroke: visible, ...(width && { width }) };
  });
  return look.fill && !look.text
    ? { ...look, shapes, fill: undefined, outline: look.fill }
    : { ...look, shapes };
}

/** One of the game's own looks in a theme's style. `square` is the colour of its plain square, if it has one. */
function inStyle(look: Look, style: Theme['style'], square: Color | undefined): Look {
  const fill = square ?? (!look.shapes && !look.text && look.fill);
  if (fill && style === 'squares') return { fill, outline: 'light' };
  if (fill && style === 'blocks') return { fill, inset: 8, shapes: look.shapes?.slice(1) };
  // What joins up, such as a snake, stays solid: it is a line already.
  return style !== 'wire' || look.joined || square ? look : inLines(look);
}

/** How the game's own art draws a tile in a theme's style: one look or more. */
function ownLooks({ tiles }: Game, art: Art, { style }: Theme, tile: string): Look[] {
  const text = glyphOf(tiles, tile);
  if (style === 'text') {
    return listOf(art.text?.[tile] ?? {}).map((look) => ({
      fill: 'board',
      text,
      ...spellOut(look),
    }));
  }
  const spare = SPARE_COLORS[Object.keys(tiles).indexOf(tile) % SPARE_COLORS.length];
  const drawn = style && style !== 'art' ? { ...art.tiles, ...art.flat } : art.tiles;
  const looks = drawn?.[tile] ?? { fill: spare, inset: 4, radius: 20, text, color: 'board' };
  return listOf(looks).map((look) => inStyle(spellOut(look), style, art.squares?.[tile]));
}

/** The ways in which a tile is drawn; none for a hidden one. An image counts once `isLoaded` says so. */
export function looksOf(
  game: Game,
  art: Art,
  theme: Theme,
  tile: string,
  isLoaded: (url: string) => boolean,
): Look[] {
  if ((game.tiles[tile] as { hidden?: boolean }).hidden) return [];
  const leader = art.follows?.[tile] ?? tile;
  const given = theme.tiles?.[tile];
  if (!given && theme.tiles?.[leader]) return looksOf(game, art, theme, leader, isLoaded);
  const canShow = ({ image }: Look) => !image || isLoaded(urlOf(image));
  const plain = ownLooks(game, {}, theme, tile)[0]!;
  const own = ownLooks(game, art, theme, tile).map((look) => (canShow(look) ? look : plain));
  const chosen = listOf(given).map((short, variant) => {
    const standIn = own[variant % own.length]!;
    const look = spellOut(short, standIn);
    return canShow(look) ? look : standIn;
  });
  const looks = given ? chosen : own;
  // Its transition alone shows a tile that bursts.
  return art.transitions?.[tile] === 'burst'
    ? looks.map((look) => ({ ...look, opacity: 0 }))
    : looks;
}

/** The URL of every image that a board may draw under a theme. */
export function imagesOf(art: Art, theme: Theme): string[] {
  const tiles = Object.values({ ...art.tiles, ...theme.tiles }).flatMap(listOf);
  const places: Place[] = Object.values(theme.scenery ?? []).flat();
  const looks = [...tiles, ...places.flatMap(({ layers }) => layers.flatMap(({ looks }) => looks))];
  return looks.flatMap((look) => spellOut(look).image ?? []).map(urlOf);
}
