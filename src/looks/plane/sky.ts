import type { Theme } from '../theme.js';

/** The board's colour under the game's own scenery. */
export const AIR = { light: '#d3eaff', dark: '#0f1730' };

/** A sky by day on a light page, and by night on a dark one. */
export const SKY: Theme['colors'] = {
  board: AIR,
  pattern: { light: '#3d7fd111', dark: '#bcd9ff14' },
  panel: { light: '#fafdff', dark: '#202c4d' },
  rival: { light: '#0b8a96', dark: '#45dbe0' },
  enemy: { light: '#e01f55', dark: '#ff5582' },
  bonus: { light: '#ffb310', dark: '#ffd23f' },
  wall: { light: '#6a7c9c', dark: '#7c90b5' },
};
