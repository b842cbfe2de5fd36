import type { Theme } from './theme.js';

/** The default colours on a light and on a dark page. The stylesheet has those that a server's HTML needs. */
export const palettes: Record<'light' | 'dark', NonNullable<Theme['colors']>> = {
  light: {
    board: '#e9eff7',
    pattern: '#1c3d6b0f',
    panel: '#fdfdfc',
    text: '#20262b',
    player: '#2f62e0',
    rival: '#d84e00',
    food: '#dc2f2f',
    leaf: '#2f8a2f',
    enemy: '#c9255f',
    bonus: '#a36a00',
    magic: '#8138d6',
    wall: '#5d7190',
  },
  dark: {
    board: '#152230',
    pattern: '#9fd0ff0d',
    panel: '#223447',
    text: '#eef4fb',
    accent: '#7fb0ff',
    onAccent: '#0d1724',
    player: '#5c9bff',
    rival: '#ffa04d',
    food: '#ff5f5f',
    leaf: '#5fd068',
    enemy: '#ff6b9a',
    bonus: '#ffd23f',
    magic: '#bd8cff',
    wall: '#64809c',
  },
};

/** The names of all of a theme's colours. */
export const COLOR_NAMES = [.../* @__PURE__ */ Object.keys(palettes.dark), 'light', 'dark'];
