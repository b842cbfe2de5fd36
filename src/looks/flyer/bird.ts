import { mix } from '../colors.js';
import { shaded } from '../landscape.js';
import { faint, fill, line, look, oval } from '../plane/shapes.js';
import type { Color, Look } from '../theme.js';

const EDGE = 'player 62% dark';
const EYE = { path: oval(65, 41, 11, 12), fill: 'light', stroke: EDGE, width: 2 };
const feathers = (path: string) => ({ path, fill: 'player 22% dark', stroke: EDGE, width: 2.6 });

/** A bird in the player's colour, without its wing. */
export function birdIn(belly: Color, beak: Color): Look {
  const horn = mix(beak, 55, 'dark');
  return look(
    feathers('M24 46Q10 34 3 38Q3 46 10 51Q2 54 4 62Q14 66 26 60Z'),
    feathers('M58 24Q56 8 44 6Q43 12 46 17Q38 11 31 14Q34 22 42 26Z'),
    { ...shaded('player', oval(50, 52, 33, 31), [46, 32], 58), width: 2.8 },
    fill(belly, 'M31 75.5Q48 56 80.5 59Q75 81.5 50 81.5Q39 81.5 31 75.5Z'),
    { path: 'M78 44Q91 44 98 53Q90 61 78 60Q74 52 78 44Z', fill: beak, stroke: horn, width: 2.4 },
    line(horn, 1.8, 'M79 53H96'),
    faint(0.6, fill('#ff7b8a', oval(66, 59, 5.5, 4))),
    EYE,
    fill('dark', oval(68, 42, 6, 7)),
    line('light', 4.4, 'M70 39h.1'),
  );
}

/** The wing, which turns about the middle of its box. */
export const WING = look(
  {
    ...feathers('M56 48Q50 34 30 35Q14 35 6 40Q8 47 16 49Q13 55 24 57Q24 64 36 63Q56 65 56 48Z'),
    fill: 'player 35% light',
  },
  line('player', 2.4, 'M19 48H34M26 56 38 54'),
);

/** Covers the bird's eye after a crash. */
export const WINCE = look(EYE, line('dark', 3.4, 'M60 36 70 46M70 36 60 46'));

export const BUBBLE = look(
  {
    path: oval(50, 50, 47),
    fill: {
      center: [50, 50],
      radius: 47,
      stops: [
        [62, '#bfefff00'],
        [100, '#6fd0ffb0'],
      ],
    },
    stroke: '#fff',
    width: 2,
  },
  line('#fff', 3.5, 'M17 36Q23 21 38 15M13 46h.1'),
);

export const PUFF = look(fill('light', oval(50, 50, 50)));
