import { mix } from '../colors.js';
import { downwards, each, hills, shaded, steps } from '../landscape.js';
import { faint, fill, line, look, oval, ovals, pair } from '../plane/shapes.js';
import type { Color, Look, Shape } from '../theme.js';

const deep = (color: Color) => mix(color, 62, 'dark');
const pale = (color: Color) => mix(color, 60, 'light');

/** Eyes at a height, and at each of some places across. */
const eyes = (y: number, ...places: number[]): Shape[] => [
  { path: each(places, (x) => oval(x, y, 7)), fill: 'light', stroke: 'dark', width: 1.5 },
  fill(
    'dark',
    each(places, (x) => oval(x + 1, y + 0.5, 4)),
  ),
  faint(
    0.95,
    fill(
      'light',
      each(places, (x) => oval(x, y - 1.5, 1.5)),
    ),
  ),
];

const smile = (x: number, y: number) => line('dark', 2.5, `M${x - 6} ${y}q6 7 12 0`);

/** Arms or legs: thick lines with an edge. */
const limbs = (color: Color, width: number, path: string) => [
  faint(0.99, line(deep(color), width + 6, path)),
  line(color, width, path),
];

const fish = look(
  shaded('rival', 'M30 52 5 30q9 22 0 44zM36 32Q46 6 68 27zM44 72q4 20 20 4z'),
  shaded('rival', 'M20 52C36 14 84 16 96 52 84 86 36 88 20 52z', [60, 36]),
  {
    path: 'M54 25q-9 27 0 53l11-1q-9-25 0-52zM33 35q-5 17 0 33l7 5q-6-21 0-43z',
    fill: 'light',
    stroke: deep('rival'),
    width: 2,
  },
  ...eyes(45, 77),
  line('dark', 2.5, 'M80 61q6 4 11-1'),
);

const crab = look(
  ...limbs('food', 4, pair('M72,68 90,70 94,80M68,76 80,83 81,92M72,56 84,42M59,48 60,38')),
  shaded('food', pair('M83,44C66,38 68,16 80,10L84,26 93,13C101,24 98,42 83,44Z'), [50, 10], 75),
  shaded('food', oval(50, 64, 30, 21), [40, 52], 46),
  ...eyes(35, 40, 60),
  smile(50, 63),
);

const whale = look(
  line(pale('player'), 5, 'M62 28V17q-3-11-13-6m13 6q3-11 13-6'),
  shaded(
    'player',
    'M96 62C96 22 42 24 34 56q-9 6-13-8Q33 42 32 28q-10 1-14 9Q13 29 3 30q0 14 9 19C12 96 96 100 96 62z',
    [62, 42],
  ),
  fill(pale('player'), 'M93 70C82 93 44 90 30 79q34 3 63-9z'),
  shaded('player', 'M46 68q-4 16 12 20 5-10 2-19'),
  ...eyes(55, 74),
);

const starfish = look(
  shaded(
    'bonus',
    'M44 9q6-9 12 0l10 23 26 4q9 4 2 11L75 64l5 24q0 10-10 5L50 81 30 93q-10 5-10-5l5-24L6 47q-7-7 2-11l26-4z',
  ),
  fill(
    mix('bonus', 50, 'food'),
    oval(50, 18, 2) +
      oval(50, 28, 3) +
      ovals(17, 43, 2) +
      ovals(26, 47, 2.6) +
      ovals(29, 83, 2) +
      ovals(34, 74, 2.6),
  ),
  ...eyes(49, 41, 59),
  smile(50, 62),
);

const octopus = look(
  ...limbs('magic', 9, pair('M68,56C76,76 94,74 91,58M57,60C56,86 70,96 77,84')),
  shaded('magic', 'M22 42C22-4 78-4 78 42q0 26-28 26T22 42z', [38, 24], 54),
  fill(pale('magic'), oval(60, 17, 4, 3) + oval(68, 25, 2.5)),
  ...eyes(41, 39, 61),
  smile(50, 54),
);

const turtle = look(
  shaded(pale('leaf'), 'M22 62Q6 76 9 84q14 0 26-18zM50 64q-8 22 2 27 14-8 14-28z'),
  shaded(pale('leaf'), 'M64 62C64 26 98 26 97 48q0 18-33 14z', [76, 38], 40),
  shaded('leaf', 'M7 62C6 12 70 10 72 62q-32 14-65 0z'),
  line(
    deep('leaf'),
    2.5,
    'M31 35h17l7 12-7 12H31l-7-12zM31 35l-5-7m22 7 5-7m2 19h14m-21 12 3 8m-20-8-3 8m-4-20H10',
  ),
  ...eyes(44, 83),
  line('dark', 2.5, 'M83 56q5 2 9-1'),
);

const jellyfish = look(
  ...limbs(
    pale('enemy'),
    4,
    'M27 54q-8 10 0 18t-3 16M42 54q8 10 0 20t1 19M58 54q-7 10 0 20t-1 19M73 54q8 10 0 18t3 16',
  ),
  shaded(
    'enemy',
    'M12 50C10-8 90-8 88 50q-5 12-15 4-8 10-15 1-8 9-16 0-7 9-15-1-10 8-15-4z',
    [38, 20],
  ),
  faint(0.7, line('light', 4, 'M23 29q4-11 15-14')),
  ...eyes(35, 39, 61),
  smile(50, 44),
);

const SCALLOP = 'M38 80 8 48Q2 32 17 29q1-16 19-13 14-14 28 0 18-3 19 13 15 3 9 19L62 80l7 11H31z';
const RIBS = pair('M53,76 63,22M58,76 80,34');

const shell = look(shaded('wall', SCALLOP), line(deep('wall'), 2.5, `${RIBS}M38 80h24`), {
  path: oval(50, 58, 12),
  fill: 'light',
  stroke: deep('wall'),
  width: 2.5,
});

const boat = look(
  line(deep('rival'), 4, 'M52 8v62'),
  { path: 'M46 14Q22 36 14 62h32z', fill: 'light', stroke: deep('wall'), width: 3 },
  shaded('food', 'M58 18q24 16 28 44H58z', [62, 30]),
  shaded('rival 35% dark', 'M7 69h86Q86 91 68 91H32Q14 91 7 69z', [40, 68]),
  fill('light', oval(50, 80, 3) + ovals(34, 80, 3)),
);

const anchor = look(
  ...limbs('wall 45% player', 7, `${oval(50, 17, 9)}M50 27v60M33 39h34M17 64q7 24 33 24t33-24`),
  shaded('wall 45% player', pair('M86,50 95,72 73,66Z')),
);

export const creatures = [
  fish,
  crab,
  whale,
  starfish,
  octopus,
  turtle,
  jellyfish,
  shell,
  boat,
  anchor,
];

/** A card's lower edge, which gives it a thickness. */
const LIP = 'M0 84q0 11 13 11h74q13 0 13-11v4q0 12-13 12H13Q0 100 0 88z';
const CARD = 'M13 1h74q12 0 12 11v76q0 11-12 11H13Q1 99 1 88V12Q1 1 13 1z';
const BORDER = 'M16 7h68q8 0 8 7v67q0 7-8 7H16q-8 0-8-7V14q0-7 8-7z';
const edges = [faint(0.22, fill('dark', LIP)), faint(0.25, line('dark', 1.2, CARD))];
/** Rows of fish scales, each set off by half from the one above. */
const SCALES = each(steps(8, 13, 9), (y, row) =>
  row % 2
    ? `M8 ${y + 7}q7 0 7-7${'a7 7 0 0 0 14 0'.repeat(5)}q0 7 7 7`
    : `M8 ${y}${'a7 7 0 0 0 14 0'.repeat(6)}`,
);

export const cards: Record<string, Look> = {
  back: {
    fill: 'light 8% bonus',
    radius: 13,
    shapes: [
      {
        path: BORDER,
        fill: downwards(0, 100, 'player 25% light', 'player', 'player 35% dark'),
        stroke: 'player 25% dark',
        width: 3,
      },
      faint(0.26, line('light', 1.6, SCALES)),
      ...edges,
    ],
  },
  emblem: look(
    { path: oval(50, 48, 26), fill: 'player 35% dark', stroke: 'light', width: 2.5 },
    fill('player 60% light', 'M38 36l12 7 12-7-7 12 7 12-12-7-12 7 7-12z'),
    fill('bonus', 'M50 26l5 17 17 5-17 5-5 17-5-17-17-5 17-5z'),
    faint(0.25, fill('dark', 'M50 48V26l5 17zM50 48h22l-17 5zM50 48v22l-5-17zM50 48H28l17-5z')),
  ),
  front: {
    fill: 'light 8% bonus',
    radius: 13,
    shapes: [faint(0.14, fill('player', oval(50, 48, 42, 38))), ...edges],
  },
  found: look(
    faint(
      0.99,
      fill(
        {
          center: [50, 50],
          radius: 49,
          stops: [
            [55, 'light 88% transparent'],
            [100, 'light 50% transparent'],
          ],
        },
        oval(50, 50, 49),
      ),
    ),
    faint(0.8, line('light', 3, 'M11 38q5-17 20-25')),
    line('text 80% transparent', 1, oval(50, 50, 49)),
  ),
};

/** For themes of few colours. */
export const flatCards: Record<string, Look> = {
  back: look(fill('player', CARD), line('board', 2, BORDER)),
  emblem: look(fill('bonus', 'M50 23l7 18 18 7-18 7-7 18-7-18-18-7 18-7z')),
  front: look(line('text', 2.5, CARD)),
  found: look(line('wall', 1.5, oval(50, 50, 48))),
};

/** Blades of seaweed from the floor, at some places across. */
const weed = (height: number, ...places: number[]) =>
  each(places, (x, index) => {
    const half = (height * (1 - (index % 3) * 0.22)) / 2;
    return `M${x} 100q-5-${half / 2} 0-${half}t0-${half}q7 ${half / 2} 3 ${half}t1 ${half}z`;
  });

/** The sea, with light that falls to its floor. */
export const sea: Shape[] = [
  fill(downwards(0, 100, 'board 35% #6ff5ec', 'board', 'board 40% #0a4fa0'), 'M0 0h100v100H0z'),
  faint(
    0.35,
    fill(
      downwards(0, 80, '#d0fff8', '#d0fff800'),
      'M14 0h13L8 80H-10zM42 0h8L42 80H26zM66 0h14l6 80H62zM90 0h6l14 80h-12z',
    ),
  ),
  fill('board 55% #0a4fa0', hills(78, 70, 82, 74)),
  fill('board 55% #0a8f78', weed(46, 3, 9, 22, 72, 90, 96)),
  fill(downwards(86, 100, 'board 70% #ffe9a8', 'board 55% #d9a95c'), hills(91, 87, 93)),
  fill('board 70% #1fb85c', weed(28, 0, 6, 47, 52, 86, 93)),
  line(
    'board 75% #ff6f91',
    2,
    'M25 99V86m0 8q-6 0-6-7m6 4q6 0 6-8M75 99V89m0 7q5 0 5-6m-5 4q-5 0-5-7',
  ),
  faint(
    0.55,
    line(
      '#fff',
      0.4,
      each(steps(12, 0, 1), (n) =>
        oval(25 * (1 + (n % 3)) + ((n * 7) % 3) - 1, 6 + n * 6.3, 0.7 + (n % 4) * 0.3),
      ),
    ),
  ),
];
