import { fill, line, look, oval, solid, star } from '../plane/shapes.js';
import type { Color, Theme } from '../theme.js';
import { paperPlane } from './onPlane.js';
import { folded } from './paperShapes.js';

const KRAFT = '#d8ae72';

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

const fruit = [apple, pear, berry];

const goldStar = folded(
  '#ffd04a',
  star(5, 48, 23),
  'M50 50V2l13 29zM50 50l46-15-24 22zM50 50l28 39-28-16zM50 50 22 89l6-32zM50 50 4 35l33-4z',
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
        food: fruit,
        bonus: goldStar,
        poison: blot,
        wall: carton,
        portal: hole('magic', oval(50, 50, 46)),
        portal2: hole('rival', 'M50 3 97 50 50 97 3 50z'),
        portal3: hole('#2a63c9', star(8, 48, 36)),
      },
    },
    plane: paperPlane,
    drop: { tiles: { item: fruit, rare: goldStar } },
    flyer: { tiles: { item: fruit } },
    memory: { tiles: { emblem: goldStar } },
  },
};
