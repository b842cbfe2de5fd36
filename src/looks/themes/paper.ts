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
import type { Color, Shape, Theme } from '../theme.js';

const KRAFT = '#d8ae72';
const PENCIL = '#8f8a7c';

/** A piece of folded paper in an outline of ink. The faces that turn from the light are `shaded`. */
const folded = (color: Color, outline: string, shaded: string, ...more: Shape[]) =>
  look(fill(color, outline), faint(0.22, fill('dark', shaded)), line('dark', 4, outline), ...more);

const leaf = solid('leaf', 'M52 24 62 4l22 2-10 16z', 4);

const apple = folded(
  'food',
  'M50 30 28 20 6 42l8 36 22 17 14-5 14 5 22-17 8-36-22-22z',
  'M50 30v60l14 5 22-17 8-36-30 16zM6 42l30 53-22-17z',
  leaf,
);
const pear = folded(
  '#b9c93f',
  'M40 20h20l6 26 20 22-12 27H26L14 68l20-22z',
  'M50 20h10l6 26 20 22-12 27H50l10-30z',
  leaf,
);
const berry = folded(
  'enemy',
  'M24 22h52l16 24-42 50L8 46z',
  'M50 22h26l16 24-42 50 14-48z',
  solid('leaf', 'M26 22 38 6l12 10L62 6l12 16-14 12-10-8-10 8z', 4),
);

const carton = {
  fill: KRAFT,
  outline: 'wall',
  radius: 6,
  shapes: [fill('#f3dfb4', 'M38 5h24v44l-6-5-6 5-6-5-6 5z'), line('wall', 5, 'M16 82h26M16 70h14')],
};

const blot = look(
  fill(
    'magic',
    'M46 12q10-18 16 4 4 10 18 4 16 2 4 18-4 10 10 20 4 14-14 12-8 2-6 18-8 14-18-2-8-8-20 6-16 2-10-16 0-10-18-14-10-12 10-18 8-6 2-20 4-14 18-6 6 2 8-6z',
  ),
  line('light', 7, 'm32 38 13 15m0-15L32 53m25-15 13 15m0-15L57 53'),
);

/** A hole cut in the page, with a swirl drawn in it. */
const hole = (color: Color, outline: string) =>
  look(
    solid(color, outline),
    line('light', 6, 'M49 53a6 6 0 1 1 9-4 13 13 0 0 1-25 3 20 20 0 0 1 27-20'),
  );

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

/** Folded paper and ink on a page of an exercise book. */
export const paperTheme: Theme<never> = {
  font: '"Chalkboard SE","Segoe Print","Comic Sans MS",casual,Georgia,serif',
  colors: {
    board: '#f8f1de',
    pattern: '#6f9fd81a',
    panel: '#ecdcb6',
    text: '#33291c',
    accent: '#2456b3',
    onAccent: '#fffdf7',
    player: '#0f8a80',
    rival: '#cf5f14',
    food: '#dc4433',
    leaf: '#4a9440',
    enemy: '#d6335f',
    bonus: '#b57a00',
    magic: '#7a4bc2',
    wall: '#a07840',
    light: '#fffdf7',
    dark: '#33291c',
  },
  games: {
    snake: {
      tiles: {
        food: [apple, pear, berry],
        bonus: folded(
          '#ffd04a',
          star(5, 48, 23),
          'M50 50V2l13 29zM50 50l46-15-24 22zM50 50l28 39-28-16zM50 50 22 89l6-32zM50 50 4 35l33-4z',
        ),
        poison: blot,
        wall: carton,
        portal: hole('magic', oval(50, 50, 46)),
        portal2: hole('rival', 'M50 3 97 50 50 97 3 50z'),
        portal3: hole('#2a63c9', star(8, 48, 36)),
      },
    },
    plane: {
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
                pencilled(
                  'M50 50a6 6 0 0 1 12 0 14 14 0 0 1-28 0 22 22 0 0 1 44 0 30 30 0 0 1-60 0',
                ),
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
    },
  },
};
