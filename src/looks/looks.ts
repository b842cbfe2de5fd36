import type { Game } from '../engine/core/game.js';
import { glyphOf } from '../engine/core/text.js';
import type { Art } from './art.js';
import type { Color, Look, Theme, TileLook } from './theme.js';

const COLOR = /^(#\w|[a-z]\w\w+$|[a-z-]+\()/;
const IMAGE = /^(\.*\/.|https?:|data:|blob:)|\.(png|jpe?g|gif|svg|webp|avif)$/i;
const SPARE_COLORS = ['player', 'food', 'rival', 'bonus', 'magic', 'wall'];

/** A colour as CSS: a site's `--ga-` property, else the theme's colour of that name, else itself. */
export const cssColor = (color: Color): string =>
  /^\w+$/.test(color) ? `var(--ga-${color},var(--_${color},${color}))` : color;

/** Spells out a short look. A bare colour keeps the box that the tile has in the game's own art. */
function spellOut(look: TileLook, own?: Look): Look {
  if (typeof look !== 'string') return 'src' in look ? { image: look.src } : look;
  if (IMAGE.test(look)) return { image: look };
  return COLOR.test(look) ? { ...(own?.fill && !own.text && own), fill: look } : { text: look };
}

/** The one colour that stands for a look, where there is no room for more. */
export const mainColor = ({ fill, shapes, outline, color, text }: Look): Color | undefined =>
  (text && (!fill || fill === 'board') ? (color ?? 'text') : fill) ??
  shapes?.[0]?.fill ??
  shapes?.[0]?.stroke ??
  outline;

/** A look with outlines in place of fills. Details that were cut out of a fill take its colour. */
function inLines(look: Look): Look {
  const main = mainColor(look);
  const shapes = look.shapes?.map(({ path, fill, stroke, width }) => {
    const color = fill ?? stroke;
    const visible = color === 'board' || color === 'dark' ? main : color;
    return fill
      ? { path, fill: 'board', stroke: visible }
      : { path, stroke: visible, ...(width && { width }) };
  });
  return look.fill && !look.text
    ? { ...look, shapes, fill: undefined, outline: look.fill }
    : { ...look, shapes };
}

/** How the game's own art draws a tile in a theme's style. */
function ownLook({ tiles }: Game, art: Art, { style }: Theme, tile: string): Look {
  const text = glyphOf(tiles, tile);
  if (style === 'text') return { fill: 'board', text, ...spellOut(art.text?.[tile] ?? {}) };
  const spare = SPARE_COLORS[Object.keys(tiles).indexOf(tile) % SPARE_COLORS.length];
  const look = spellOut(
    art.tiles?.[tile] ?? { fill: spare, inset: 4, radius: 20, text, color: 'board' },
  );
  const fill = art.squares?.[tile] ?? (!look.shapes && !look.text && look.fill);
  if (fill && style === 'squares') return { fill, outline: 'light' };
  if (fill && style === 'blocks') return { fill, inset: 8, shapes: look.shapes?.slice(1) };
  // What joins up, such as a snake, stays solid: it is a line already.
  return style !== 'wire' || look.joined || art.squares?.[tile] ? look : inLines(look);
}

/** How a tile is drawn; `undefined` for a hidden one. An image counts once `isLoaded` says so. */
export function lookOf(
  game: Game,
  art: Art,
  theme: Theme,
  tile: string,
  isLoaded: (url: string) => boolean,
): Look | undefined {
  if ((game.tiles[tile] as { hidden?: boolean }).hidden) return undefined;
  const leader = art.follows?.[tile] ?? tile;
  const given = theme.tiles?.[tile];
  if (!given && theme.tiles?.[leader]) return lookOf(game, art, theme, leader, isLoaded);
  const own = ownLook(game, art, theme, tile);
  const choices = [given ? spellOut(given, own) : own, own];
  return choices.find(({ image }) => !image || isLoaded(image)) ?? ownLook(game, {}, theme, tile);
}
