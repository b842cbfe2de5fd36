import type { Tile } from '../../engine/games/plane/tiles.js';
import type { Theme } from '../theme.js';

/** A sky by day on a light page, and by night on a dark one. */
export const SKY: Theme['colors'] = {
  board: 'light-dark(#d3eaff,#0f1730)',
  pattern: 'light-dark(#3d7fd111,#bcd9ff14)',
  panel: 'light-dark(#fafdff,#202c4d)',
  rival: 'light-dark(#0b8a96,#45dbe0)',
  enemy: 'light-dark(#e01f55,#ff5582)',
  bonus: 'light-dark(#ffb310,#ffd23f)',
  wall: 'light-dark(#6a7c9c,#7c90b5)',
};

/** Puts the sky under a theme, unless that theme has a board of its own. */
export const withSky = (theme: Theme<Tile> = {}): Theme<Tile> =>
  typeof theme !== 'object' || theme?.colors?.board
    ? theme
    : { ...theme, colors: { ...SKY, ...theme?.colors } };
