import type { Theme } from '../theme.js';

const ink = '#1f2b17';
const halfInk = '#4a5c36';
const glass = '#b7c79a';

/** Dark blocks on the green glass of a handheld. */
export const lcdTheme: Theme<never> = {
  style: 'blocks',
  font: 'ui-monospace,Menlo,Consolas,monospace',
  colors: {
    board: glass,
    pattern: '#1f2b170d',
    panel: '#a3b585',
    text: ink,
    accent: ink,
    onAccent: glass,
    player: ink,
    rival: halfInk,
    food: ink,
    leaf: halfInk,
    enemy: ink,
    bonus: halfInk,
    magic: ink,
    wall: halfInk,
    light: glass,
    dark: ink,
  },
};
