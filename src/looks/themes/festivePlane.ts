import {
  faint,
  fill,
  glow,
  line,
  look,
  oval,
  ovals,
  pair,
  solid,
  star,
  symmetric,
} from '../plane/shapes.js';
import type { Color, Shape, Theme } from '../theme.js';
import { gift, round } from './festiveShapes.js';

const SNOW = '#f2f9ff';
const GINGER = '#d98f4e';

const FIR = symmetric('50,2 72,32 62,32 84,60 72,60 97,88');
const DRIFTS =
  symmetric('50,2 64,22 55,19 50,25') +
  pair('M62,32 74,47 63,44 56,48 57,38ZM72,60 86,76 73,73 64,77 65,66Z');

const fir = (needles: Color, snow: Color, ...more: Shape[]) =>
  look(fill('#4d3a3a', 'M43 86h14v13H43z'), fill(needles, FIR), fill(snow, DRIFTS), ...more);

/** A scowl, centred at a height. */
const scowl = (y: number, spread = 13): Shape[] => [
  fill('dark', ovals(50 - spread, y, 4.5)),
  line('dark', 4, pair(`M${44 - spread},${y - 11} ${57 - spread},${y - 5}`)),
];

const tree = look(
  line('light', 7, FIR),
  ...fir('player 20% dark', 'light').shapes!,
  fill('bonus', oval(42, 52, 4) + oval(60, 68, 4) + oval(28, 80, 4) + oval(74, 82, 4)),
  fill('light', oval(56, 40, 3.5) + oval(40, 68, 3.5) + oval(52, 81, 3.5)),
  fill('bonus', 'm50 0 4 8 9 1-7 6 2 9-8-4-8 4 2-9-7-6 9-1z'),
);

const gingerbread = look(
  line('#5c3317', 27, 'M14 46h72M50 44v16M50 60 32 86M50 60l18 26'),
  solid(GINGER, oval(50, 25, 22), 3),
  line(GINGER, 22, 'M14 46h72M50 44v16M50 60 32 86M50 60l18 26'),
  line('light', 3.5, pair('M20,38 17,43 22,48 19,54M27,78 33,79 34,85 41,86')),
  fill('enemy', oval(50, 52, 4) + oval(50, 64, 4)),
  ...scowl(27, 9),
);

const icicle = look(
  solid('#8fdcff', symmetric('50,12 62,4 86,8 82,46 72,30 66,62 60,52 50,98'), 3),
  fill('#ffffffa6', 'M50 14v76L41 50l-6 6-6-30-8 12-3-27 20-3z'),
  ...scowl(30, 10),
);

const peppermint = look(
  solid('light', oval(50, 50, 46), 3),
  fill(
    'enemy',
    'M50 50Q36 24 52 6q16 0 29 13-23 6-31 31M50 50q26-14 44 2 0 16-13 29-6-23-31-31M50 50q14 26-2 44-16 0-29-13 23-6 31-31M50 50Q24 64 6 48q0-16 13-29 6 23 31 31',
  ),
);

const snowman = look(
  line('#a9744a', 4, pair('M72,60 95,44M87,50 96,54')),
  { ...solid(SNOW, oval(50, 72, 30, 26), 2.5), fill: round('#cfe6fa') },
  { ...solid(SNOW, oval(50, 38, 22, 20), 2.5), fill: round('#dcefff') },
  line('enemy', 7, 'M33 54q17 9 34 0M62 58l4 14'),
  solid('magic', 'M26 24v-6h9V2h30v16h9v6z', 2.5),
  fill('#ff8a2b', 'M46 42h8l-4 14z'),
  ...scowl(38, 9),
);

// The bosses are 8 wide to 5 high, so an oval of 5 by 8 comes out round.
const EDGE = 1.2;

const reindeer = look(
  line('#5c3317', 5, pair('M58,30Q72,22 92,26M68,24 70,6M80,23 85,5M90,25 97,12')),
  line('#f0d3a0', 3, pair('M58,30Q72,22 92,26M68,24 70,6M80,23 85,5M90,25 97,12')),
  solid('#8a5430', pair('M66,40Q82,30 90,46Q80,62 66,54Z'), EDGE),
  fill('#f3a6a0', pair('M71,44Q79,39 84,46Q78,54 71,50Z')),
  { ...solid(GINGER, oval(50, 55, 22, 36), EDGE), fill: round('#a9693a') },
  solid('#f0d3a0', oval(50, 77, 14, 19), EDGE),
  fill('light', ovals(41, 48, 4.5, 7)),
  fill('dark', ovals(42, 50, 2.3, 3.7)),
  line('dark', 2.4, pair('M53,46 65,37')),
  glow('enemy', [50, 72], 20),
  { ...solid('enemy', oval(50, 71, 7, 11), EDGE), fill: round('enemy') },
);

const yeti = look(
  solid('#a9cdee', pair('M68,28Q96,24 98,66L94,60 92,82 87,70 82,84 79,62 68,66Z'), EDGE),
  {
    ...solid(
      SNOW,
      symmetric('50,2 56,10 64,6 67,18 75,22 73,34 79,48 74,56 76,74 68,76 64,94 56,88 50,98'),
      EDGE,
    ),
    fill: round('#cfe6fa'),
  },
  solid('#4f86c9', oval(50, 51, 17, 26), EDGE),
  fill('bonus', ovals(43, 43, 3.6, 5.6)),
  fill('dark', ovals(43.5, 44, 1.6, 2.8) + 'M39 57h22q-2 16-11 16T39 57z'),
  line('dark', 2.4, pair('M52,41 63,33')),
  fill('light', pair('M53,57 59,57 56,67Z')),
);

const gingerbreadHouse = look(
  line('light', 5, pair('M93,96V52C93,34 83,34 83,48')),
  line('enemy', 2.4, pair('M91.5,90 94.5,86M91.5,76 94.5,72M91.5,62 94.5,58M90,44 92,40')),
  solid(GINGER, 'M20 42h60v54H20z', EDGE),
  solid('#6b3a1c', symmetric('50,3 68,3 86,44'), EDGE),
  line(
    'light',
    3,
    'M15 44q5 10 10 0 5 10 10 0 5 10 10 0 5 10 10 0 5 10 10 0 5 10 10 0 5 10 10 0M32 4h36',
  ),
  fill('enemy', oval(50, 18, 2.8, 4.5) + ovals(30, 32, 2.8, 4.5)),
  fill('leaf', ovals(38, 18, 2.8, 4.5) + ovals(43, 32, 2.8, 4.5)),
  solid('bonus', pair('M56,64 72,55 72,73 56,73Z'), EDGE),
  fill('dark', ovals(37, 67, 2.2, 3.6) + 'M36 96V86q14-12 28 0v10z'),
  fill('light', pair('M51,80 56,81 53.5,90ZM57,81 62,84 59.5,92Z')),
);

const cottage = look(
  faint(0.35, glow('#ffcf70', [50, 72], 28)),
  fill('#33406b', 'M26 52h48v32H26zM62 26h8v16h-8z'),
  fill('#6485b8', 'M18 56 50 24l32 32z'),
  fill('#d9b565', 'M33 62h11v12H33zM56 62h11v12H56z'),
);

const drift = look(
  fill(
    {
      center: [50, 50],
      radius: 50,
      stops: [
        [0, '#3b5c9666'],
        [100, '#3b5c9600'],
      ],
    },
    oval(50, 50, 50),
  ),
);
const flake = look(faint(0.5, line(SNOW, 9, 'M50 6v88M12 28l76 44M12 72l76-44')));
const speck = look(faint(0.55, fill(SNOW, oval(50, 50, 50))));

/** The shooter in the festive theme. */
export const festivePlane: Theme<never> = {
  tiles: {
    plane: tree,
    ghost: { ...tree, opacity: 0.55 },
    spark: look(fill('light', star(6, 34, 10))),
    enemy: gingerbread,
    dart: icicle,
    gunner: gift('magic', 'bonus', fill('light', ovals(28, 70, 8)), ...scowl(72, 22)),
    spinner: peppermint,
    tank: snowman,
    carrier: reindeer,
    kraken: yeti,
    fortress: gingerbreadHouse,
  },
  scenery: [
    {
      ground: '#172d59',
      shadows: 0.3,
      layers: [
        { looks: [drift], width: 18, height: 11, count: 7 },
        { looks: [fir('#153654', '#3b5c8c')], width: 2.8, height: 3.4, count: 30 },
        { looks: [cottage], width: 5, count: 4 },
        { looks: [speck], width: 0.16, count: 34, speed: 4.5 },
        { looks: [flake], width: 0.7, count: 7, speed: 7 },
      ],
    },
  ],
};
