import type { Color } from './theme.js';

/** Red, green and blue from 0 to 255, and opacity from 0 to 1. */
export type Channels = readonly [red: number, green: number, blue: number, alpha: number];

/** A colour moved some percent of the way towards another, which is a name or a hex colour. */
export const mix = (color: Color, percent: number, other: Color): Color =>
  `${color} ${percent}% ${other}`;

/** The parts of a mixed colour, with the percentage as a share; `undefined` for any other colour. */
export function readMix(color: Color): [color: Color, share: number, other: Color] | undefined {
  const [, first, percent, other] = /^(.+) ([\d.]+)% (#?\w+)$/.exec(color) ?? [];
  return first && other ? [first, Number(percent) / 100, other] : undefined;
}

/** The channels of `#rgb` or `#rrggbb`, which no page can change; `undefined` for any other colour. */
export function readHex(color: Color): Channels | undefined {
  if (!/^#([\da-f]{3}){1,2}$/i.test(color)) return undefined;
  const value = parseInt(
    color.length > 4 ? color.slice(1) : color.slice(1).replace(/./g, '$&$&'),
    16,
  );
  return [value >> 16, (value >> 8) & 255, value & 255, 1];
}

/** Mixes as CSS does: each colour counts by its opacity, so `transparent` fades and does not darken. */
export function blend(first: Channels, share: number, second: Channels): Channels {
  const alpha = first[3] + (second[3] - first[3]) * share;
  const weight = alpha && (second[3] * share) / alpha;
  const channel = (index: 0 | 1 | 2) => first[index] + (second[index] - first[index]) * weight;
  return [channel(0), channel(1), channel(2), alpha];
}

/** Channels as CSS and a canvas take them. */
export const toCss = ([red, green, blue, alpha]: Channels): string =>
  `rgba(${Math.round(red)},${Math.round(green)},${Math.round(blue)},${alpha})`;

/** Whether a colour is nearer to white than to black. */
export const isBright = ([red, green, blue]: Channels): boolean => red + 2 * green + blue > 510;
