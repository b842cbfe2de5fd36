import { fill, line, look, oval } from '../plane/shapes.js';
import type { Color, Look, Theme } from '../theme.js';
import { gift, round } from './festiveShapes.js';
import { festivePlane } from './onPlane.js';

const bauble = (color: Color, trim: string) =>
  look(
    line('bonus', 5, oval(50, 10, 7)),
    fill('bonus', 'M39 13h22v14H39z'),
    fill(round(color), oval(50, 60, 39)),
    line('light', 7, trim),
  );

const cane = look(
  line('light', 20, 'M44 88 68 38A21 21 0 0 0 30 22'),
  line('food', 9, 'M42 78l13 2M51 60l13 2M60 42l14 1M63 25l11-8M48 19l-4-12M33 27l-9-7'),
);

const present = gift('food', 'bonus');

const treats = [
  bauble('food', 'm18 64 13-10 13 12 13-12 13 12 12-10'),
  bauble('#58b7ff', 'M19 50q31 16 62 0M19 68q31 16 62 0'),
  present,
  cane,
];

const snowyBricks: Look = {
  fill: '#b8605a',
  radius: 12,
  shapes: [
    line('#7a3a44', 5, 'M3 52h94M3 76h94M32 52v24M70 76v21M70 30v22'),
    fill('wall', 'M0 12Q0 0 12 0h76q12 0 12 12v18q-8 16-20 2-14 20-28 2-14 14-26 0Q10 46 0 30z'),
  ],
};

/** A winter night: baubles and gifts to collect, and a flying fir tree over a snowy village. */
export const festiveTheme: Theme<never> = {
  colors: {
    board: '#14274d',
    pattern: '#bfe0ff12',
    panel: '#7d1528',
    text: '#fff8ec',
    accent: '#ffd35c',
    onAccent: '#4a0b16',
    player: '#3ecf7a',
    rival: '#ffb648',
    food: '#ff5a63',
    leaf: '#a5dd45',
    enemy: '#ff5470',
    bonus: '#ffd35c',
    magic: '#b592ff',
    wall: '#d5e9fb',
  },
  games: {
    snake: {
      background: 'radial-gradient(circle at 50% 35%, #1e3c73, #101f40)',
      tiles: {
        food: treats,
        wall: snowyBricks,
      },
    },
    plane: festivePlane,
    drop: { tiles: { item: treats } },
    flyer: { tiles: { item: treats } },
    memory: { tiles: { emblem: present } },
  },
};
