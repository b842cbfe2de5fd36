import { each, steps } from './landscape.js';
import { faint, fill, line, look, oval } from './plane/shapes.js';
import type { Color, Look, Spot } from './theme.js';

/** A star of four points, as on a thing that glints. */
export const twinkle = (x: number, y: number, size: number) =>
  `M${x} ${y - size}q0 ${size} ${size} ${size}q-${size} 0-${size} ${size}q0-${size}-${size}-${size}q${size} 0 ${size}-${size}z`;

/** A place so many sixteenths of a turn round the middle, and so far from it. */
function spotAt(sixteenths: number, far: number): Spot {
  const angle = (sixteenths * Math.PI) / 8;
  return [Math.round(50 + far * Math.cos(angle)), Math.round(50 + far * Math.sin(angle))];
}

/** A ring of splinters and stars, for a tile whose transition is `'burst'`. */
export const burst = (color: Color): Look =>
  look(
    fill(
      color,
      each(
        steps(8, 0, 2),
        (at) =>
          `M${spotAt(at, 24)} ${spotAt(at - 0.45, 40)} ${spotAt(at, 49)} ${spotAt(at + 0.45, 38)}z`,
      ),
    ),
    fill(
      'light',
      each(steps(8, 1, 2), (at, index) =>
        twinkle(...spotAt(at, index % 2 ? 42 : 34), index % 2 ? 5 : 8),
      ),
    ),
    faint(0.7, line('light', 1.5, oval(50, 50, 27))),
  );
