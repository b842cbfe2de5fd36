// The looks of what the bird flies past.
import { mix } from '../colors.js';
import { downwards, each, hills, shaded, steps } from '../landscape.js';
import { faint, fill, glow, line, look, oval, star } from '../plane/shapes.js';
import type { Color, Gradient, Look } from '../theme.js';

/** Shades something upright and round. */
const rounded = (color: Color): Gradient => ({
  from: [0, 0],
  to: [100, 0],
  stops: [
    [0, mix(color, 12, 'dark')],
    [28, mix(color, 40, 'light')],
    [50, color],
    [100, mix(color, 38, 'dark')],
  ],
});

/** A bar across a post with rounded ends. The post's box is about ten times as high as it is wide. */
const bar = (y: number, height: number, inset: number) =>
  `M${inset + 8} ${y}H${92 - inset}a8 ${height / 2} 0 0 1 0 ${height}H${inset + 8}a8 ${height / 2} 0 0 1 0 ${-height}Z`;

/** Rings around a post at some heights, each in a dark edge. */
const rings = (color: Color, heights: number[]) => [
  fill(
    mix(color, 62, 'dark'),
    each(heights, (y) => bar(y - 0.27, 1.64, 0)),
  ),
  fill(
    rounded(color),
    each(heights, (y) => bar(y, 1.1, 3)),
  ),
];

const JOINTS = steps(6, 16.5, 13.2);

/** A cane of bamboo in the wall's colour, with a cord wound around each end. */
export const postIn = (cord: Color): Look =>
  look(
    fill('wall 62% dark', 'M4 .8Q4 0 14 0H86Q96 0 96 .8V99.2Q96 100 86 100H14Q4 100 4 99.2Z'),
    fill(rounded('wall'), 'M7 .9Q7 .3 15 .3H85Q93 .3 93 .9V99.1Q93 99.7 85 99.7H15Q7 99.7 7 99.1Z'),
    faint(
      0.16,
      fill(
        'dark',
        each(JOINTS, (y) => `M7 ${y}h86v2.4H7ZM62 ${y}l2 8 2-8ZM76 ${y}l1.5-6 1.5 6Z`),
      ),
    ),
    faint(
      0.5,
      fill(
        'light',
        each([3, ...JOINTS], (y) => oval(27, y + 7.5, 3, 3.6)),
      ),
    ),
    ...rings('wall 12% light', JOINTS),
    ...rings(cord, [1.6, 2.9, 96, 97.3]),
  );

/** Leaves that grow from the left edge of their box. */
export const SPRIG = look(line('wall 50% dark', 3.5, 'M0 50Q14 46 26 50'), {
  path: 'M22 49Q50 18 92 26Q60 54 22 49ZM22 50Q62 46 94 72Q50 78 22 50ZM14 49Q40 66 46 96Q16 80 14 49Z',
  fill: 'wall 8% dark',
  stroke: 'wall 55% dark',
  width: 2.6,
});

/** A stretch of river with a water lily, which joins up with the next. */
export const riverIn = (water: Color, lily: Color): Look =>
  look(
    fill(downwards(8, 100, water, mix(water, 38, 'dark')), hills(6, 13, 6, 13, 6, 13)),
    fill(
      downwards(4, 20, mix(water, 80, 'light'), mix(water, 100, 'transparent')),
      hills(1, 9, 1, 9, 1, 9),
    ),
    faint(
      0.3,
      fill(
        'light',
        oval(22, 36, 11, 1.8) + oval(72, 56, 14, 2) + oval(36, 80, 8, 1.6) + oval(88, 30, 5, 1.4),
      ),
    ),
    fill('leaf 30% dark', oval(48, 50, 8, 8) + oval(12, 68, 5.5, 6)),
    fill('leaf 15% light', oval(47.5, 48, 7, 6.5) + oval(11.5, 66.5, 4.6, 4.6)),
    fill(
      lily,
      'M48 50Q43 48 43 37Q46 38 46.5 41Q46.5 34 48 30Q49.5 34 49.5 41Q50 38 53 37Q53 48 48 50Z',
    ),
  );

/** The river in lines alone. */
export const WAVES = look(
  line(
    'text',
    3,
    each([8, 40, 72], (y) => `M0 ${y}q6.25 -12 12.5 0${'t12.5 0'.repeat(7)}`),
  ),
);

/** A coin, a gem and a peach. */
export const itemsIn = (gold: Color, ruby: Color, peach: Color): Look[] => [
  look(shaded(gold, oval(50, 50, 42)), line(mix(gold, 28, 'dark'), 3, oval(50, 50, 31)), {
    path: star(5, 22, 11),
    fill: mix(gold, 70, 'light'),
    stroke: mix(gold, 28, 'dark'),
    width: 2.5,
  }),
  look(
    shaded(ruby, 'M27 16H73L94 41 50 92 6 41Z'),
    faint(0.5, fill('light', 'M28 18 34 41H9ZM50 18 66 41H34Z')),
    faint(0.25, fill('dark', 'M66 41H92L50 90Z')),
    faint(0.25, fill('light', 'M34 41H66L50 90Z')),
  ),
  look(
    shaded(peach, 'M50 9C62 22 89 28 89 56C89 79 70 90 50 88C30 90 11 79 11 56C11 28 38 22 50 9Z'),
    line(mix(peach, 28, 'dark'), 3, 'M52 18Q68 48 54 80'),
    shaded('leaf', 'M50 86Q30 66 10 82Q28 102 50 86Q72 102 90 82Q70 66 50 86Z', [50, 70]),
  ),
];

export const HALO = look(faint(0.85, glow('#fff7d6')));

const FLAGS = steps(11, 2, 9);

/** Chequered flags on a rope, for a box of one cell by about fourteen. */
export const FINISH = look(
  fill(
    'dark',
    each(FLAGS, (y) => `M4 ${y - 0.25}H100v5.3H4Z`),
  ),
  fill(
    'light',
    each(
      FLAGS,
      (y) =>
        `M8 ${y}h30v1.6H8ZM67 ${y}h30v1.6H67ZM38 ${y + 1.6}h29v1.6H38ZM8 ${y + 3.2}h30v1.6H8ZM67 ${y + 3.2}h30v1.6H67Z`,
    ),
  ),
  fill('accent', 'M0 0H8V100H0Z'),
);
