import type { Art } from 'grid-arcade';
import type { KindsOf } from 'grid-arcade/engine';
import type { lights } from './lights.js';

const BULB = 'M50 16a24 24 0 0 1 13 44v8H37v-8a24 24 0 0 1 13-44z';
const CROSS = { path: 'M9 3h6v6h6v6h-6v6H9v-6H3V9h6z' };

export const lightsArt: Art<KindsOf<typeof lights>> = {
  colors: { board: '#1b2140', pattern: '#ffffff0f', panel: '#2a3260' },
  backdrop: 'checks',
  tiles: {
    lamp: {
      fill: 'bonus 75% board',
      inset: 4,
      radius: 18,
      shapes: [
        { path: BULB, fill: 'bonus' },
        { path: 'M40 76h20M44 85h12', stroke: 'light', width: 6 },
        { path: 'M36 40q1-11 12-13', stroke: 'light', width: 5 },
      ],
    },
  },
  transitions: { lamp: 'pop' },
  scoreless: true,
  rules: () => [
    { label: 'aim', icon: 'lamp' },
    { label: 'how', icon: CROSS },
  ],
  cause: () => 'allOut',
  labels: {
    title: 'Lights out',
    instructions: 'Click a square, or use the arrow keys and Space.',
    touchInstructions: 'Tap a square.',
    aim: 'Put every lamp out.',
    how: 'A move switches a cross of five.',
    allOut: 'Every lamp is out',
    lamp: 'Lit lamp',
    moves: 'Moves {value}',
  },
};
