import { bossLooks } from '../plane/bossLooks.js';
import {
  faint,
  fill,
  line,
  look,
  oval,
  ovals,
  pair,
  solid,
  star,
  symmetric,
} from '../plane/shapes.js';
import { signLooks } from '../plane/signLooks.js';
import type { Shape, Theme } from '../theme.js';
import { folded } from './paperShapes.js';

const PENCIL = '#8f8a7c';

const DART = symmetric('50,2 96,90 62,80 50,97');

const dart = folded(
  'light',
  DART,
  'M50 2 62 80 50 97 38 80z',
  fill('player', pair('M76,54 82,65 82,84 76,82Z')),
  line('dark', 3, pair('M50,2 62,80') + 'M50 2v95'),
);

const eyes = (y: number, spread: number): Shape[] => [
  solid('light', ovals(50 - spread, y, 8), 3),
  fill('dark', ovals(51 - spread, y + 2, 3.5)),
];

const bird = folded(
  '#f2a33c',
  symmetric('50,6 60,32 97,14 84,56 62,64 50,96'),
  'M50 6v90l12-32-2-32zM3 14l35 50-22-8zM97 14 62 64l22-8z',
  ...eyes(54, 9),
);
const arrow = folded(
  'enemy',
  symmetric('50,26 88,4 78,46 50,97'),
  'M50 26 88 4 78 46 50 97z',
  ...eyes(48, 10),
);
const fox = folded(
  'magic',
  symmetric('50,24 70,24 92,4 94,54 50,96'),
  'M70 24 92 4l2 50zM30 24 8 4 6 54zM50 24v72l44-42z',
  ...eyes(52, 17),
  fill('dark', 'M42 86h16l-8 10z'),
);
const pinwheel = folded(
  'rival',
  'M50 3l24 23v24h23L74 74H50v23L26 74V50H3l23-24h24z',
  'M50 50V3l24 23zM50 50h47L74 74zM50 50v47L26 74zM50 50H3l23-24z',
  solid('bonus', oval(50, 50, 8), 3),
);
const boat = folded(
  '#7fb2a0',
  'M50 4 76 50h21L76 92H24L3 50h21z',
  'M50 4 76 50H50zM3 50l47 16 47-16-21 42H24z',
  line('dark', 3, 'M24 50h52M50 4v46'),
  ...eyes(74, 13),
);

const CLOUD = 'M20 78a16 22 0 0 1 0-44 20 28 0 0 1 36-12 16 22 0 0 1 26 16 14 20 0 0 1 0 40z';

const cloud = look(faint(0.1, fill('dark', `M23 86${CLOUD.slice(6)}`)), fill('#fffdf7', CLOUD));
const pencilled = (path: string, width = 3) => look(faint(0.45, line(PENCIL, width, path)));

const RULES = Array.from({ length: 25 }, (_, row) => `M0 ${4 * row + 2}h100`).join('');

/** One ruled sheet, so wide that it spans the view wherever it lies. */
const rules = look(faint(0.4, line('#6f9fd8', 0.16, RULES)));

/** The shooter in the paper theme. */
export const paperPlane: Theme<never> = {
  tiles: {
    ...bossLooks,
    ...signLooks,
    plane: dart,
    ghost: { ...dart, opacity: 0.55 },
    bullet: look(line('player', 30, 'M50 15v70')),
    enemy: bird,
    dart: arrow,
    gunner: fox,
    spinner: pinwheel,
    tank: boat,
  },
  scenery: [
    {
      shadows: 0.14,
      layers: [
        { looks: [rules], width: 44, height: 48, count: 0.6 },
        {
          looks: [
            pencilled(star(5, 44, 20)),
            pencilled('M50 50a6 6 0 0 1 12 0 14 14 0 0 1-28 0 22 22 0 0 1 44 0 30 30 0 0 1-60 0'),
            pencilled('M5 80 32 28l18 32 14-22 31 42M24 44l8 6 7-8'),
            pencilled(
              'M36 10v80M64 10v80M10 36h80M10 64h80m-76-50 16 16m0-16L14 30m28 12 16 16m0-16L42 58',
            ),
            pencilled('M8 50q12-16 22 2 10-18 22-2M52 26q9-12 17 2 8-14 17-2'),
          ],
          width: 3.6,
          count: 9,
        },
        { looks: [cloud], width: 8, height: 5, count: 2.5, speed: 5 },
      ],
    },
  ],
};
