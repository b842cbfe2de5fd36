// Shapes for a world that is seen from the side, and for what stands in it.
import { mix } from './colors.js';
import { faint, fill, glow, line, look, oval } from './plane/shapes.js';
import type { Color, Gradient, Look, Shape, Spot } from './theme.js';

/** One path from the same drawing for each of a list. */
export const each = <Item>(items: readonly Item[], draw: (item: Item, index: number) => string) =>
  items.map(draw).join('');

/** So many numbers, a step apart. */
export const steps = (count: number, first: number, step: number): number[] =>
  Array.from({ length: count }, (_, index) => first + index * step);

/** Colours that blend evenly from one height of the box down to another. */
export const downwards = (top: number, bottom: number, ...colors: Color[]): Gradient => ({
  from: [0, top],
  to: [0, bottom],
  stops: colors.map((color, index) => [(100 * index) / (colors.length - 1), color]),
});

/** Land below a smooth line through evenly spaced heights. It ends as it begins, so copies join up. */
export function hills(...heights: number[]): string {
  const step = 100 / heights.length;
  const slopes = each([...heights.slice(1), heights[0]!], (y, index) => {
    const x = (index + 0.5) * step;
    return `C${x} ${heights[index]} ${x} ${y} ${x + step / 2} ${y}`;
  });
  return `M0 100V${heights[0]}${slopes}V100Z`;
}

/** A round thing with an edge, lit from a spot at its upper left. */
export const shaded = (
  color: Color,
  path: string,
  center: Spot = [36, 38],
  radius = 62,
): Shape => ({
  path,
  fill: {
    center,
    radius,
    stops: [
      [0, mix(color, 42, 'light')],
      [45, color],
      [100, mix(color, 26, 'dark')],
    ],
  },
  stroke: mix(color, 62, 'dark'),
  width: 3.5,
});

/** A cloud for a box that is twice as wide as it is high. */
export const cloud = (color: Color, underside: Color): Look =>
  look(
    fill(
      downwards(35, 95, color, underside),
      oval(14, 72, 11, 22) +
        oval(32, 55, 16, 32) +
        oval(55, 45, 20, 40) +
        oval(76, 62, 13, 26) +
        oval(88, 76, 9, 18) +
        'M14 94H88V60H14Z',
    ),
  );

/** The sun or the moon, for a square box. */
export const sunAt = (center: Spot, size: number, color: Color): Shape[] => [
  faint(0.8, glow(color, center, 3 * size)),
  fill(mix(color, 55, 'light'), oval(...center, size)),
];

/** A starry sky, for a square box. */
export const stars = (): Shape =>
  faint(
    0.8,
    line(
      '#dfe7ff',
      0.55,
      each(steps(34, 0, 1), (n) => `M${(n * 61.8) % 100} ${(n * n * 7.3) % 90}h.1`),
    ),
  );

/** Three squares of sky side by side. Only the first has the sun, so that a wide board shows one. */
export const heavensWith = (sun: Shape[], everywhere: Shape[]): Look[] =>
  [sun, [], []].map((own) => look(...everywhere, ...own));
