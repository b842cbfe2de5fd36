import type { Theme } from '../theme.js';

/** Outlined squares on black. */
export const outlineTheme: Theme<never> = {
  style: 'squares',
  colors: {
    board: '#000',
    pattern: 'transparent',
    panel: '#1c1f26',
    text: '#fff',
    accent: '#7db4ff',
    onAccent: '#000',
    player: '#2456ff',
    rival: '#0a9a4a',
    wall: '#64809c',
  },
};
