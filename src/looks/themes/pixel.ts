import type { Theme } from '../theme.js';
import { pixelPlane } from './onPlane.js';
import { snakePixels } from './snakePixels.js';

/** Chunky sprites in few colours, as on an eight-bit console. */
export const pixelTheme: Theme<never> = {
  font: 'ui-monospace,Menlo,Consolas,monospace',
  colors: {
    board: '#191a38',
    pattern: '#ffffff0a',
    panel: '#2d2b5e',
    text: '#fff4e0',
    accent: '#ffd83d',
    onAccent: '#191a38',
    player: '#5ee05a',
    rival: '#45c4ff',
    food: '#ff5252',
    leaf: '#5ee05a',
    enemy: '#ff4f87',
    bonus: '#ffd83d',
    magic: '#b57bff',
    wall: '#8f9bc9',
    light: '#fff4e0',
    dark: '#0c0b1e',
  },
  games: { snake: { tiles: snakePixels }, plane: pixelPlane },
};
