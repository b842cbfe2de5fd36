import { listOf, spellOut, urlOf } from './looks.js';
import type { Theme, TileLook } from './theme.js';

/** The same for two looks that are spelt differently, such as a URL and `{ src }`. */
function keyOf(short: TileLook): string {
  const look = spellOut(short);
  return JSON.stringify({ ...look, image: look.image && urlOf(look.image) });
}

/**
 * Throws if a theme gives a tile too few looks for a player to tell its first `count` variants
 * apart. It is meant for `art.checkTheme`. A theme that leaves the tile alone passes.
 */
export function checkVariants(theme: Theme, tile: string, count: number): void {
  const looks = listOf(theme.tiles?.[tile]);
  const different = new Set(looks.slice(0, count).map(keyOf)).size;
  if (!looks.length || different === count) return;
  const has = different < Math.min(looks.length, count) ? 'repeats one' : `has ${looks.length}`;
  throw new Error(
    `theme.tiles.${tile} needs ${count} different images or emoji for this board, but ${has}.`,
  );
}
