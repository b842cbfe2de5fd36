import type { Color, Look, Shape } from '../theme.js';
import { circle, SHADOW, STAR } from './shapes.js';

/** The side of a face's box, in cells. The centre of the box is that of the head's cell. */
export const HEAD_SIZE = 1.6;

/** How far the eyes reach out on each side of a head's centre, in cells. */
export const EYE_REACH = 0.66;

/** What darkens a snake's flanks, and what lightens its back. */
export const SHADE = '#00104a3d';
export const SHINE = '#ffffff38';

const eyes = (radius: number, x = 42) => circle(x, 29, radius) + circle(x, 71, radius);

const SKULL = 'M24 30C36 20 52 19 68 24 82 28 89 38 89 50S82 72 68 76C52 81 36 80 24 70z';
const CROWN =
  'M22 35C34 26 52 24 67 28 79 32 85 40 85 50S79 68 67 72C52 76 34 74 22 65Q17 50 22 35z';

/** A shape in the skin's colour, as dark as the body's flanks. */
const shaded = (path: string, skin: Color): Shape[] => [
  { path, fill: skin },
  { path, fill: SHADE },
];

const part = (tile: string, ...shapes: Shape[]) => ({ tile, shapes });

/** The parts of a head, each facing right in the same box. The skull stands for the head's tile. */
const partsOf = (head: string, skin: Color) => ({
  shadow: part('shadow', { path: SKULL + eyes(20), fill: SHADOW }),
  tongue: part('tongue', { path: 'M50 50h28l8-6m-8 6 8 6', stroke: '#f0386b', width: 5.5 }),
  jaw: part(
    'jaw',
    ...shaded('M40 24C72 14 91 28 91 50S72 86 40 76z', skin),
    { path: 'M44 28C70 20 86 31 86 50S70 80 44 72z', fill: '#5c0f2b' },
    { path: 'M52 40Q78 38 78 50T52 60z', fill: '#ff7d94' },
    { path: 'M46 29l27 5-21 9zM46 71l27-5-21-9z', fill: 'light' },
  ),
  skull: part(
    head,
    ...shaded(SKULL + eyes(20), skin),
    { path: CROWN + eyes(17.5), fill: skin },
    { path: 'M64 35q6 0 10 3M64 65q6 0 10-3', stroke: SHINE, width: 4 },
    { path: eyes(14.5), fill: 'light' },
    { path: 'M76 44l3 1M76 56l3-1', stroke: '#00104a99', width: 4 },
  ),
  pupils: part(
    'eyes',
    { path: eyes(8.5), fill: 'dark' },
    { path: circle(44, 26, 2.8) + circle(44, 68, 2.8), fill: 'light' },
  ),
  lids: part(
    'eyes',
    { path: eyes(16), fill: skin },
    { path: 'M42 18q9 11 0 22M42 60q9 11 0 22', stroke: 'dark', width: 4.5 },
  ),
  won: part('eyes', { path: 'M46 21q-16 8 0 16M46 63q-16 8 0 16', stroke: 'dark', width: 5 }),
  dead: part('eyes', {
    path: 'm35 22 14 14m0-14L35 36m0 28 14 14m0-14L35 78',
    stroke: 'dark',
    width: 5,
  }),
});

const FACE = 'M50 24C84 24 98 40 98 58S80 86 50 86 2 76 2 58 16 24 50 24z';
const brows = (radius: number, y = 26) => circle(29, y, radius) + circle(71, y, radius);

/** A snake's face from the front, for the bar and the screens. */
export const portraitOf = (skin: Color): Look => ({
  shapes: [
    { path: FACE, fill: skin },
    { path: brows(22), fill: skin },
    { path: brows(16), fill: 'light' },
    { path: brows(9, 29), fill: 'dark' },
    { path: 'M50 70v20l-7 6m7-6 7 6', stroke: '#f0386b', width: 7 },
    { path: 'M26 60q24 16 48 0', stroke: '#00104a99', width: 6 },
  ],
});

/** Each player's snake: its tiles, its colour and the parts of its head. */
export const breeds = [
  { head: 'head', body: 'body', tail: 'tail', skin: 'player', parts: partsOf('head', 'player') },
  {
    head: 'rivalHead',
    body: 'rivalBody',
    tail: 'rivalTail',
    skin: 'rival',
    parts: partsOf('rivalHead', 'rival'),
  },
] as const;

/** One of the stars that a snake sees after a crash. */
export const daze = part('daze', { path: STAR, fill: '#ffd93b', stroke: '#8a5200', width: 7 });
