import { mix } from '../colors.js';
import type { Color, Gradient, Look, Shape, Spot } from '../theme.js';

/** A line down the middle, from edge to edge. */
export const COLUMN = 'M50,0V100';

/** A path of absolute x,y pairs, with its mirror image. */
export const pair = (path: string) =>
  path + path.replace(/([\d.]+),/g, (_, x: string) => `${100 - Number(x)},`);

/** A closed outline, from the x,y corners of its right half. */
export function symmetric(half: string): string {
  const corners = pair(`${half} `).trim().split(' ');
  const left = corners.splice(corners.length / 2).reverse();
  return `M${[...corners, ...left].join(' ')}Z`;
}

export const oval = (x: number, y: number, rx: number, ry = rx) =>
  `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0Z`;

/** An oval and its mirror image. */
export const ovals = (x: number, y: number, rx: number, ry = rx) =>
  oval(x, y, rx, ry) + oval(100 - x, y, rx, ry);

/** A star around the middle, with a point straight up. */
export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: 2 * points }, (_, index) => {
    const angle = (Math.PI * index) / points;
    const radius = index % 2 ? inner : outer;
    return [Math.sin(angle), -Math.cos(angle)].map((part) => (50 + radius * part).toFixed(1));
  });
  return `M${corners.join(' ')}Z`;
}

export const fill = (color: Color | Gradient, path: string): Shape => ({ path, fill: color });

export const line = (color: Color, width: number, path: string): Shape => ({
  path,
  stroke: color,
  width,
});

/** A filled shape with a dark edge, which keeps it clear on a light board and over other sprites. */
export const solid = (color: Color, path: string, width = 4): Shape => ({
  path,
  fill: color,
  stroke: 'dark',
  width,
});

export const faint = (opacity: number, shape: Shape): Shape => ({ ...shape, opacity });

/** A colour with none of its strength, for a gradient to fade into. */
export const clear = (color: Color) => mix(color, 100, 'transparent');

/** Light that fades out from a centre. */
export const glow = (color: Color, center: Spot = [50, 50], radius = 50): Shape => ({
  path: oval(...center, radius),
  fill: {
    center,
    radius,
    stops: [
      [0, color],
      [45, mix(color, 50, 'transparent')],
      [100, clear(color)],
    ],
  },
});

export const look = (...shapes: Shape[]): Look => ({ shapes });
