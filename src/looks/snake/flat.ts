import type { Look } from '../theme.js';
import { circle, STAR } from './shapes.js';

const body = (fill: string): Look => ({ fill, inset: 13, radius: 50, joined: true });

const head = (fill: string): Look => ({
  shapes: [
    { path: 'M0 13C12 13 18 1 40 1 84 1 100 14 100 50S84 99 40 99C18 99 12 87 0 87z', fill },
    { path: circle(42, 27, 19) + circle(42, 73, 19), fill: 'light' },
    {
      path: circle(48, 28, 10) + circle(48, 72, 10) + circle(85, 41, 3) + circle(85, 59, 3),
      fill: 'dark',
    },
  ],
});

const tail = (fill: string): Look => ({
  shapes: [{ path: 'M100 13H52Q20 13 1 50 20 87 52 87h48z', fill }],
});

/** A round, a square and a three-sided spiral, so that pairs differ in more than colour. */
const ROUND =
  'M50 52a7 7 0 0 1 13 0 15 15 0 0 1-30 0 23 23 0 0 1 46-4 33 33 0 0 1-64 18M16 36A38 38 0 0 1 74 16';
const SQUARE = 'M50 50v18H32V32h36v54H14V14h72v72';
const TRIANGLE = 'M50 66H40l10-22 22 42H10L50 10l40 76';

const portal = (path: string, stroke: string): Look => ({ shapes: [{ path, stroke, width: 9 }] });

/** The snake and its field in flat tiles, which the styles of squares, blocks and wire are made from. */
export const flat = {
  head: head('player'),
  body: body('player'),
  tail: tail('player'),
  rivalHead: head('rival'),
  rivalBody: body('rival'),
  rivalTail: tail('rival'),
  food: {
    shapes: [
      {
        path: 'M50 28C24 12 4 32 8 58c4 28 26 42 42 36 16 6 38-8 42-36 4-26-16-46-42-30z',
        fill: 'food',
      },
      { path: 'M51 27Q52 3 78 4 76 26 51 27z', fill: 'leaf' },
      { path: 'M22 54q0-12 10-15', stroke: 'light', width: 7 },
    ],
  },
  bonus: {
    shapes: [
      {
        path: STAR,
        fill: 'bonus',
        stroke: 'bonus',
        width: 8,
      },
      { path: 'M42 45l7-15', stroke: 'light', width: 7 },
    ],
  },
  poison: {
    shapes: [
      { path: 'M28 94V76C-8 56 8 6 50 6s58 50 22 70v18z', fill: 'magic' },
      {
        path: 'm25 38 16 16m0-16L25 54m34-16 16 16m0-16L59 54M43 80v10m14-10v10',
        stroke: 'board',
        width: 7,
      },
    ],
  },
  portal: portal(ROUND, 'magic'),
  portal2: portal(SQUARE, 'rival'),
  portal3: portal(TRIANGLE, 'leaf'),
  wall: { fill: 'wall', inset: 3, radius: 16 },
};
