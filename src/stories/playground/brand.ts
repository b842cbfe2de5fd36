import type { Theme } from 'grid-arcade';
import { literal } from '../code/literal.js';
import { extended, written } from '../code/written.js';

/** Where a brand's images can go: how many each place takes, and their longer side in pixels. */
export const SLOTS = {
  food: { label: 'Food', most: 6, side: 128 },
  head: { label: 'Head', most: 1, side: 128 },
  plane: { label: 'Plane', most: 1, side: 128 },
  enemy: { label: 'Enemies', most: 6, side: 128 },
  pen: { label: 'Pen', most: 1, side: 64 },
  ink: { label: 'Ink', most: 6, side: 64 },
  item: { label: 'Items', most: 12, side: 160 },
  basket: { label: 'Basket', most: 1, side: 256 },
  bird: { label: 'Bird', most: 1, side: 160 },
  logo: { label: 'Logo', most: 1, side: 280 },
  background: { label: 'Background', most: 1, side: 720 },
};

/** A place for a brand's images. */
export type Slot = keyof typeof SLOTS;

/** The most characters in a title. */
export const MAX_TITLE = 60;

/** A visitor's own words, colours and images. Colours are `#rrggbb`, and images are data URLs. */
export interface Brand {
  title?: string;
  color?: string;
  board?: string;
  images: Partial<Record<Slot, string[]>>;
}

/** Black or white, whichever reads better on a colour, by the luminance that WCAG defines. */
function textOn(color: string) {
  const luminance = [0.2126, 0.7152, 0.0722].reduce((sum, weight, channel) => {
    const value = parseInt(color.slice(1 + 2 * channel, 3 + 2 * channel), 16) / 255;
    return sum + weight * (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  }, 0);
  return luminance > 0.179 ? '#000' : '#fff';
}

/** An object without the fields that are unset, or `undefined` if that leaves none. */
function given<Fields extends object>(fields: Fields) {
  const set = Object.entries(fields).filter(([, value]) => value);
  return set.length ? (Object.fromEntries(set) as Fields) : undefined;
}

/** A built-in theme, or none, with a brand laid over it. */
export function branded(base: Theme | undefined, brand: Brand, tiles: Slot[]): Theme | undefined {
  const { color, board, images } = brand;
  const looksOf = (slot: Slot) => (images[slot]?.[1] ? images[slot] : images[slot]?.[0]);

  function over<Part extends 'colors' | 'tiles'>(part: Part, own: Theme[Part]) {
    const theirs = base?.[part] && written(base[part], `${literal(base)}.${part}`);
    return own && extended(theirs, own);
  }

  const colors = { player: color, accent: color, onAccent: color && textOn(color), board };
  const own = given({
    colors: over('colors', given(colors)),
    logo: images.logo?.[0],
    background: images.background?.[0],
    tiles: over('tiles', given(Object.fromEntries(tiles.map((tile) => [tile, looksOf(tile)])))),
  });
  return own ? extended<Theme>(base, own) : base;
}
