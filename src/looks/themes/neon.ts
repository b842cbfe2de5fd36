import type { Theme } from '../theme.js';

/** Bright lines on a night sky. */
export const neonTheme: Theme<never> = {
  style: 'wire',
  colors: {
    board: '#0b0420',
    pattern: '#a06bff14',
    panel: '#1d0b45',
    text: '#f6ecff',
    accent: '#ff5ce1',
    onAccent: '#0b0420',
    player: '#2bf5ff',
    rival: '#b6ff3c',
    food: '#ff5ce1',
    enemy: '#ff5c7a',
    bonus: '#ffe94a',
    magic: '#b98bff',
    wall: '#7d6bff',
    light: '#fff',
    dark: '#0b0420',
  },
};
