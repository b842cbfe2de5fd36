import type { Game } from '../../engine/core/game.js';
import { oneOf } from '../../engine/core/options.js';
import { refuse } from '../../engine/core/refuse.js';
import { palettes } from '../themes/palettes.js';
import type { Theme } from '../themes/theme.js';
import { checkNames } from './checkNames.js';

const LOOK = 'fill outline inset radius joined shapes text color image'.split(' ');

/** Functions such as `var()` pass: what they give depends on the page and the browser. */
const isColor = (color: unknown) =>
  typeof color === 'string' &&
  (color.includes('(') || window.CSS?.supports?.('color', color) !== false);

/** Refuses looks for tiles that a game does not have, and looks that would draw nothing. */
export function checkTiles(name: string, game: Game, tiles: Theme['tiles']): void {
  checkNames(name, tiles, Object.keys(game.tiles));
  for (const [tile, look] of Object.entries(tiles ?? {})) {
    if (typeof look !== 'string' && !(look && 'src' in Object(look))) {
      checkNames(`${name}.${tile}`, look ?? undefined, LOOK);
    }
  }
}

/** Throws an error that names the first part of a theme that is wrong. */
export function checkTheme(game: Game, theme: Theme = {}): void {
  checkNames('theme', theme, ['colors', 'font', 'style', 'tiles']);
  const { colors, style = 'art', tiles } = theme;
  oneOf('art', 'text', 'squares', 'blocks', 'wire').check(style, 'theme.style');
  checkNames('theme.colors', colors, [...Object.keys(palettes.dark!), 'light', 'dark']);
  for (const [name, color] of Object.entries(colors ?? {})) {
    if (color && !isColor(color)) refuse(`theme.colors.${name}`, color, 'a CSS colour');
  }
  checkTiles('theme.tiles', game, tiles);
}
