import type { Art } from 'grid-arcade';
import type { KindsOf } from 'grid-arcade/engine';
import type { bricks } from './bricks.js';

const brick = { joined: true, inset: 7, radius: 20 };
const shine = { path: 'M22 24H78', stroke: 'light', width: 9, opacity: 0.4 };
const plus = { path: 'M50 32V68M32 50H68', stroke: 'board', width: 12 };
const rivet = { path: 'M50 50h.1', stroke: 'board', width: 26 };

export const bricksArt: Art<KindsOf<typeof bricks>> = {
  colors: { board: '#161a3d', panel: '#252a5c', wall: '#8fa3d1' },
  backdrop: 'stars',
  tiles: {
    brick: { ...brick, fill: 'food', shapes: [shine] },
    tough: { ...brick, fill: 'wall', shapes: [rivet] },
    prize: { ...brick, fill: 'bonus', shapes: [plus] },
    gift: { fill: 'bonus', radius: 50, shapes: [plus] },
    ball: { fill: 'text', radius: 50 },
    paddle: { fill: 'player', radius: 50 },
  },
  text: { ball: { fill: 'text', radius: 50 }, paddle: { fill: 'text' } },
  effects: {
    hit: { color: 'food' },
    gift: { color: 'bonus' },
    die: { color: 'enemy', size: 4, shake: true },
  },
  labels: {
    title: 'Bricks',
    instructions: 'Left and right move the paddle. Space serves.',
    touchInstructions: 'Touch to serve, and drag the paddle.',
    serve: 'Serve',
    lives: 'Lives {value}',
    level: 'Wall {value}',
  },
};
