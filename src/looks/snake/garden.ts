import type { Color, Gradient, Look, Theme } from '../theme.js';
import { circle, STAR } from './shapes.js';

/** A lawn by day on a light page, and by night on a dark one. */
export const LAWN: Theme['colors'] = {
  board: { light: '#d0f09a', dark: '#122a30' },
  pattern: { light: '#28640014', dark: '#9fffdc0d' },
  panel: { light: '#f8fdec', dark: '#1b3a42' },
  wall: { light: '#3f8235', dark: '#3d9276' },
};

/** A round thing in a colour, lit from the top left. */
const lit = (color: Color, shine = `${color} 30% light`): Gradient => ({
  center: [34, 34],
  radius: 72,
  stops: [
    [0, shine],
    [45, color],
    [100, `${color} 35% dark`],
  ],
});

const shadow = { path: 'M16 90a36 9 0 1 0 72 0 36 9 0 1 0-72 0z', fill: 'dark', opacity: 0.18 };

const apple: Look = {
  shapes: [
    shadow,
    {
      path: 'M50 25C26 8 1 28 4 56c3 28 26 44 46 37 20 7 43-9 46-37 3-28-22-48-46-31z',
      fill: lit('food'),
    },
    { path: 'M50 29q0-14-7-22', stroke: '#7a4a21', width: 7 },
    { path: 'M52 22Q54-2 84 2 80 26 52 22z', fill: 'leaf' },
    { path: 'M19 52q0-12 11-16', stroke: 'light', width: 8, opacity: 0.85 },
  ],
};

const star: Look = {
  shapes: [
    { path: STAR, fill: 'bonus', stroke: 'bonus', width: 15 },
    {
      path: STAR,
      fill: {
        from: [30, 20],
        to: [65, 90],
        stops: [
          [0, '#ffffffe0'],
          [45, '#ffdf3dd9'],
          [100, '#ffb800b3'],
        ],
      },
    },
  ],
};

const toadstool: Look = {
  shapes: [
    shadow,
    { path: 'M34 58 29 86q21 14 42 0l-5-28z', fill: '#f3ecd9', stroke: 'magic 40% dark', width: 5 },
    { path: 'M2 58C2 22 24 3 50 3s48 19 48 55q0 10-48 10T2 58z', fill: lit('magic') },
    { path: 'm25 29 16 18m0-18L25 47m34-18 16 18m0-18L59 47', stroke: 'light', width: 8 },
  ],
};

/** A well whose rim has a shape of its own, with a swirl in its depth. */
const portal = (path: string, color: Color, swirl: string): Look => ({
  shapes: [
    {
      path,
      fill: {
        center: [50, 50],
        radius: 46,
        stops: [
          [15, 'dark'],
          [60, `${color} 55% dark`],
          [100, color],
        ],
      },
      stroke: color,
      width: 12,
    },
    { path: swirl, stroke: `${color} 70% light`, width: 6 },
  ],
});

/** Leaves, each from its stalk at a point, all pointing up and to one side. */
const leaves = (side: 1 | -1, ...stalks: [x: number, y: number][]) =>
  stalks.map(([x, y]) => `M${x} ${y}q0-20 ${20 * side}-20 0 20 ${-20 * side} 20z`).join('');

const hedge: Look = {
  fill: 'wall',
  radius: 20,
  shapes: [
    {
      path: 'M0 70q12 16 25 6 12 12 25 0 13 12 25 0 13 10 25-6v10q0 20-20 20H20Q0 100 0 80z',
      fill: '#00142e59',
    },
    { path: leaves(1, [12, 32], [66, 36], [42, 68]) + leaves(-1, [58, 28]), fill: '#ffffff40' },
    { path: leaves(-1, [32, 62], [90, 68]), fill: '#00142e33' },
  ],
};

/** What lies on the snake's field. */
export const garden = {
  food: apple,
  bonus: star,
  poison: toadstool,
  wall: hedge,
  portal: portal(
    circle(50, 50, 43),
    'magic',
    'M49 53a7 7 0 1 1 11-4 15 15 0 0 1-29 3 23 23 0 0 1 31-23',
  ),
  portal2: portal(
    'M40 11q10-9 20 0l29 29q9 10 0 20L60 89q-10 9-20 0L11 60q-9-10 0-20z',
    'rival',
    'm50 50 7 7-8 8-15-15 17-17 19 19',
  ),
  portal3: portal(
    'M28 28a22 22 0 0 1 44 0 22 22 0 0 1 0 44 22 22 0 0 1-44 0 22 22 0 0 1 0-44z',
    'leaf 50% player',
    'M50 50q-4-16 10-20M50 50q16-4 20 10M50 50q4 16-10 20M50 50q-16 4-20-10',
  ),
};
