import { burst, twinkle } from '../burst.js';
import { mix } from '../colors.js';
import { downwards, each, steps } from '../landscape.js';
import { clear, faint, fill, glow, line, look, oval, star } from '../plane/shapes.js';
import type { Color, Gradient, Look, Shape, Spot } from '../theme.js';

/** The right half of each jewel's outline from the top down, in x,y pairs. */
const CUTS = [
  '50,24 62,9 82,9 96,26 94,50 50,94',
  '50,10 76,10 97,38 50,94',
  '50,5 57,8 97,80 91,90 50,90',
  '50,6 72,6 87,21 87,79 72,94 50,94',
  '50,3 92,27 92,73 50,97',
  '50,2 78,38 86,62 78,85 50,98',
  '50,2 64,36 98,50 64,64 50,98',
];
const COLORS = ['#ff3358', '#27b4ff', '#ffd21f', '#22d46a', '#c158ff', '#ff8a24', '#e6f4ff'];
/** For themes of few colours, in which the outlines tell the kinds apart. */
const INKS = ['food', 'player', 'bonus', 'rival', 'magic', 'text', 'enemy'];

/** A cut's corners, clockwise. */
function cornersOf(cut: string): Spot[] {
  const right = cut.split(' ').map((pair) => pair.split(',').map(Number) as [number, number]);
  const left = right.slice(1, -1).map(([x, y]): Spot => [100 - x, y]);
  return [...right, ...left.reverse()];
}

const polygon = (corners: Spot[]) => `M${corners.join(' ')}Z`;

/** The corners of the flat face in a jewel's middle. */
function tableOf(corners: Spot[]): Spot[] {
  const middle = corners.reduce((sum, [, y]) => sum + y, 0) / corners.length;
  return corners.map(([x, y]) => [50 + 0.56 * (x - 50), middle + 0.56 * (y - middle)]);
}

/** Each facet is lighter or darker by how far it faces the light, which comes from the top left. */
function jewel(color: Color, cut: string): Look {
  const rim = cornersOf(cut);
  const table = tableOf(rim);
  const facets = rim.map((from, index) => {
    const next = (index + 1) % rim.length;
    const to = rim[next]!;
    const light = Math.cos(Math.atan2(to[1] - from[1], to[0] - from[0]) + 0.5);
    const shade = mix(
      color,
      Math.round(Math.abs(light) * (light > 0 ? 62 : 42)),
      light > 0 ? '#fff' : '#20004a',
    );
    return fill(shade, polygon([from, to, table[next]!, table[index]!]));
  });
  return look(
    { path: polygon(rim), fill: color, stroke: mix(color, 68, '#14002e'), width: 4 },
    ...facets,
    fill(
      downwards(22, 78, mix(color, 45, '#fff'), color, mix(color, 8, '#20004a')),
      polygon(table),
    ),
    faint(0.5, line('#fff', 1.5, polygon(table))),
    fill('#fff', twinkle(...table.at(-2)!, 11)),
  );
}

export const jewels = CUTS.map((cut, kind) => jewel(COLORS[kind]!, cut));

export const flatJewels = CUTS.map((cut, kind) => {
  const rim = cornersOf(cut);
  return look(fill(INKS[kind]!, polygon(rim)), line('board', 3, polygon(tableOf(rim))));
});

export const textJewels = [...'@#%&$XO'].map((text, kind) => ({
  text,
  color: INKS[kind],
  fill: undefined,
}));

const ARROWS = 'M1 50 20 28v44zM99 50 80 28v44z';
const BURST = star(12, 49, 38);

/** A lane of light, for a box of any length. */
const lane = (color: Color): Shape =>
  fill(
    downwards(
      0,
      100,
      clear(color),
      mix(color, 25, 'transparent'),
      'light',
      mix(color, 25, 'transparent'),
      clear(color),
    ),
    oval(50, 50, 50),
  );

const GOLD: Gradient = {
  center: [50, 50],
  radius: 50,
  stops: [
    [40, '#ffb800'],
    [90, '#fffbe0'],
  ],
};
const NIGHT = '#3a0f52';
/** Dark, so that gold stands out on a light board too. */
const medallion = [glow('bonus'), { ...line('#ffb800', 3, oval(50, 50, 37)), fill: NIGHT }];
const gilded = (path: string): Shape => ({ path, fill: GOLD, stroke: '#7a3d00', width: 2 });

const COLUMN_ARROWS = 'M50 1 28 20h44zM50 99 28 80h44z';

/** Two arrows, for a box that is twice as wide as it is high. */
const SWAP: Shape = {
  path: 'M37 50l9-18v11h8V32l9 18-9 18V57h-8v11z',
  fill: 'light',
  stroke: 'dark',
  width: 2,
};

const rainbow = look(
  glow('light'),
  ...COLORS.slice(0, 6).map((_, index) => {
    const spot = (sixth: number) =>
      [Math.sin, Math.cos].map((part) => (50 + 40 * part((sixth * Math.PI) / 3)).toFixed(1));
    return fill(
      COLORS[[0, 5, 2, 3, 1, 4][index]!]!,
      `M50 50L${spot(index)}A40 40 0 0 0 ${spot(index + 1)}z`,
    );
  }),
  line('#fff', 4, oval(50, 50, 40)),
  { path: star(5, 30, 14), fill: '#fff', stroke: '#fff', width: 5 },
);

/** What marks special pieces, the selected one and a hint. */
export const marks = {
  star: rainbow,
  row: look(...medallion, gilded(ARROWS)),
  column: look(...medallion, gilded(COLUMN_ARROWS)),
  bomb: look(gilded(BURST), fill(NIGHT, oval(50, 50, 35))),
  beam: look(lane('bonus')),
  wave: look(
    fill(
      {
        center: [50, 50],
        radius: 50,
        stops: [
          [45, clear('bonus')],
          [85, 'bonus 35% transparent'],
          [93, 'light'],
          [100, clear('bonus')],
        ],
      },
      oval(50, 50, 50),
    ),
  ),
  spark: COLORS.map(burst),
  selected: { fill: 'text 70% transparent', outline: 'text', radius: 22 },
  hint: { outline: 'accent', radius: 26, inset: 1, shapes: [SWAP] },
};

export const flatMarks = {
  star: look(fill('text', star(5, 48, 22))),
  row: look(fill('text', ARROWS)),
  column: look(fill('text', COLUMN_ARROWS)),
  bomb: look(line('text', 4, BURST)),
  beam: look(line('text', 14, 'M0 50h100')),
  wave: look(line('text', 2, oval(50, 50, 48))),
  spark: INKS.map(burst),
  selected: { outline: 'text', radius: 22 },
  hint: { outline: 'accent', radius: 26, shapes: [SWAP] },
};

/** Crystals that stand on the ground or, with a negative height, hang from the roof. */
const crystals = (base: number, ...heights: number[]) =>
  each(heights, (height, index) => {
    const [x, lean] = [(index * 100) / (heights.length - 1), (index % 3) * 2 - 2];
    return `M${x - 6} ${base}l${lean} ${-0.75 * height} 6 ${-0.25 * height} 6 ${0.25 * height} ${-lean} ${0.75 * height}z`;
  });

/** A cave that is lit from below. */
export const cave: Shape[] = [
  fill(downwards(0, 100, 'board 45% #0a0630', 'board', 'board 40% #e040b0'), 'M0 0h100v100H0z'),
  faint(0.45, glow('#45d0ff', [88, 18], 55)),
  faint(0.5, glow('#ff70c0', [12, 96], 55)),
  faint(0.35, fill('#0a0630', crystals(0, -26, -12, -20, -9, -15, -24, -11, -28))),
  faint(0.12, fill('#fff', crystals(100, 44, 26, 36, 18, 30, 22, 40))),
  faint(0.3, fill('#1c0848', crystals(100, 20, 28, 12, 17, 9, 14, 24, 13, 26))),
  faint(
    0.6,
    fill(
      '#fff',
      each(steps(14, 0, 1), (n) => twinkle(((n * 3) % 7) * 14.29, ((n * 5) % 8) * 12.5, 1.2)),
    ),
  ),
];
