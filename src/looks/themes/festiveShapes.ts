import { fill, line, look, pair } from '../plane/shapes.js';
import type { Color, Gradient, Shape } from '../theme.js';

/** A ball lit from the top left. */
export const round = (color: Color): Gradient => ({
  center: [38, 42],
  radius: 60,
  stops: [
    [0, `${color} 45% light`],
    [45, color],
    [100, `${color} 30% dark`],
  ],
});

export const gift = (color: Color, ribbon: Color, ...more: Shape[]) =>
  look(
    fill(`${color} 15% dark`, 'M13 46h74v46q0 5-5 5H18q-5 0-5-5z'),
    fill(color, 'M10 28h80q4 0 4 4v18H6V32q0-4 4-4z'),
    fill(ribbon, 'M41 28h18v69H41z'),
    line(ribbon, 8, pair('M50,27C62,-2 90,14 68,26')),
    ...more,
  );
