import type { Theme } from '../theme.js';

/** Text on a black terminal. */
export const consoleTheme: Theme<never> = {
  style: 'text',
  font: 'ui-monospace,Menlo,Consolas,monospace',
  colors: {
    board: '#0c0c0c',
    pattern: 'transparent',
    panel: '#222',
    text: '#e8e8e8',
    accent: '#5fe36b',
    onAccent: '#0c0c0c',
    wall: '#64809c',
  },
  games: { snake: { colors: { player: '#e8e8e8' } } },
};
