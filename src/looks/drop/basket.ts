// The basket is drawn in parts that move against one another. All but the wheel share one box.
import { mix } from '../colors.js';
import { downwards, each, shaded, steps } from '../landscape.js';
import { faint, fill, line, look, oval, ovals, pair } from '../plane/shapes.js';
import type { Color, Look } from '../theme.js';

const BODY = 'M6 30H94L87 75Q85 86 73 86H27Q15 86 13 75Z';
const RIM = 'M7 23Q50 30 93 23a5.5 5.5 0 0 1 1 11Q50 42 6 34a5.5 5.5 0 0 1 1-11Z';
const CLOTH = `M8 31H92V40${'a7 7 0 0 1-14 0'.repeat(6)}Z`;

/** Rows of short canes, each half a cane on from the row above. */
const WEAVE = each(steps(5, 50, 7.6), (y, row) => {
  const middles = steps(6 - (row % 2), 20 + row + 6 * (row % 2), 12 - 0.4 * row);
  return each(middles, (x) => `M${x - 2.8} ${y}h5.6`);
});
const BINDING = each(steps(9, 12, 9.5), (x) => `M${x + 2} ${27.5 - (x - 50) ** 2 / 600}l-4 9`);

/** The basket from the front, with a cloth in the player's colour. */
function basketIn(cane: Color): Look {
  const edge = { stroke: mix(cane, 62, 'dark'), width: 2 };
  return look(
    {
      path: BODY,
      fill: downwards(30, 86, mix(cane, 12, 'dark'), cane, mix(cane, 30, 'dark')),
      ...edge,
    },
    faint(0.45, line(mix(cane, 45, 'light'), 4.6, WEAVE)),
    { path: CLOTH, fill: 'player', stroke: 'player 45% dark', width: 1.6 },
    line(
      'light',
      2.8,
      each(steps(6, 15, 14), (x) => `M${x} 42h.1`),
    ),
    { path: RIM, fill: mix(cane, 25, 'light'), ...edge },
    faint(0.5, line(edge.stroke, 1.3, BINDING)),
  );
}

export const BASKET = basketIn('#dba057');

/** For the plainer styles, which draw it in one piece. */
export const PLAIN_BASKET = look(
  ...basketIn('wall').shapes!,
  { path: ovals(22, 88, 10), fill: 'player', stroke: 'dark', width: 2 },
  line('light', 8, 'M39 57v3M61 57v3'),
  line('light', 3, 'M43 71q7 7 14 0'),
);

/** The far side of the rim, behind what the basket holds. */
export const INSIDE = look({
  path: oval(50, 26, 44, 8),
  fill: '#6b4220',
  stroke: '#c08a47',
  width: 3.5,
});

const INK = '#3a2413';

export const WHEEL = look(
  { ...shaded('player', oval(50, 50, 42)), stroke: INK, width: 15 },
  line('light', 7, 'M50 24V76M24 50H76'),
  fill(INK, oval(50, 50, 10)),
);

const cheeks = faint(0.55, fill('#ff6b6b', ovals(26, 69, 5.5, 3.5)));

/** How the basket feels. `PUPILS` belong to the watchful face. */
export const FACES = {
  watchful: look(
    cheeks,
    { path: ovals(38.5, 59, 8.5, 9.5), fill: '#fff', stroke: INK, width: 1.8 },
    line(INK, 2.6, 'M44 73q6 6 12 0'),
  ),
  glad: look(cheeks, line(INK, 3.6, pair('M31,62Q38,51 45,62')), {
    path: 'M42 70H58Q57 80 50 80T42 70Z',
    fill: '#8f2330',
    stroke: INK,
    width: 2,
  }),
  dazed: look(
    faint(0.5, fill('#221a1a', BODY + RIM)),
    line('#fff', 3.6, `${pair('M32,54L44,66M44,54L32,66')}M40 76q3-4 7 0t7 0t7 0`),
  ),
};

export const PUPILS = look(
  fill(INK, ovals(38.5, 59, 5.6, 6.2)),
  line('#fff', 3, 'M37 57h.1M60 57h.1'),
);

export const SHADOW = look(faint(0.22, fill('dark', oval(50, 50, 50))));

/** What the basket runs on in front of a site's own background. */
export const FLOOR = look(
  fill(downwards(0, 100, 'dark 65% transparent', 'dark 95% transparent'), 'M0 0H100V100H0Z'),
  fill('wall', 'M0 0H100V8H0Z'),
);
