import type { Game } from '../engine/core/game.js';
import { oneOf } from '../engine/core/options.js';
import { checkKeys, refuse } from '../engine/core/refuse.js';
import { palettes } from './palettes.js';
import type { Theme } from './theme.js';

const LOOK =
  'fill outline inset radius joined shapes text color textSize image fit turns frames frameMs opacity'.split(
    ' ',
  );

/** Functions such as `var()` pass: what they give depends on the page and the browser. */
const isColor = (color: unknown) =>
  typeof color === 'string' &&
  (color.includes('(') || globalThis.CSS?.supports?.('color', color) !== false);

/** Refuses looks for tiles that a game does not have, and looks that would draw nothing. */
export function checkTiles(name: string, game: Game, tiles: Theme['tiles']): void {
  checkKeys(tiles ?? {}, Object.keys(game.tiles), name);
  for (const [tile, look] of Object.entries(tiles ?? {})) {
    if (typeof look !== 'string' && !(look && 'src' in Object(look))) {
      checkKeys(look ?? {}, LOOK, `${name}.${tile}`);
    }
  }
}

/** Throws an error that names the first part of a theme that is wrong. */
export function checkTheme(game: Game, theme: Theme = {}): void {
  checkKeys(theme, ['colors', 'font', 'style', 'tiles', 'background', 'logo', 'sounds'], 'theme');
  const { colors, style = 'art', tiles } = theme;
  oneOf('art', 'text', 'squares', 'blocks', 'wire').check(style, 'theme.style');
  checkKeys(colors ?? {}, [...Object.keys(palettes.dark!), 'light', 'dark'], 'theme.colors');
  for (const [name, color] of Object.entries(colors ?? {})) {
    if (color && !isColor(color)) refuse(`theme.colors.${name}`, color, 'a CSS colour');
  }
  checkTiles('theme.tiles', game, tiles);
}
