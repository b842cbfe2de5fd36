import type { Tile } from '../../engine/games/plane/tiles.js';
import { readWaves, SLOTS } from '../../engine/games/plane/waves.js';
import type { Theme } from '../theme.js';

function slotsOf(waves: unknown): [url: string, slot: number][] {
  try {
    return waves ? [...readWaves(waves, 'waves').slots] : [];
  } catch {
    // The game refuses these waves too, and says why in its own box.
    return [];
  }
}

/** A theme that draws each slot as the image that the site's own waves name for it. */
export function withImages(theme: Theme<Tile> | undefined, waves: unknown) {
  const images = slotsOf(waves).map(([image, slot]) => [SLOTS[slot - 1], { image }]);
  if (!images.length) return theme;
  return { ...theme, tiles: { ...Object.fromEntries(images), ...theme?.tiles } } as Theme<Tile>;
}
