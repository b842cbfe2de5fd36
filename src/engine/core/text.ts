import { CELL, type Frame } from './frame.js';
import type { Game, Kinds } from './game.js';

export const EMPTY_GLYPH = '.';

/** The character that stands for a tile, or for an empty cell. */
export function glyphOf(tiles: Game['tiles'], tile = 'empty'): string {
  const glyph = tiles[tile] ?? EMPTY_GLYPH;
  return typeof glyph === 'string' ? glyph : glyphOf(tiles, glyph.like);
}

/** The cells that a sprite mostly covers along one axis: at least one. */
function cellsUnder(position: number, size: number): number[] {
  const length = Math.max(1, Math.round(size / CELL));
  const first = Math.round((position + size / 2) / CELL - length / 2);
  return Array.from({ length }, (_, i) => first + i);
}

/**
 * A frame as text, one line a row, with the sprites drawn over the grid. A sprite's variant counts
 * on from its glyph: variant 2 of `A` is `C`.
 */
export function toText<K extends Kinds>({ game, grid, sprites }: Frame<K>): string {
  const lines = Array.from({ length: grid.rows }, () => Array(grid.columns).fill(EMPTY_GLYPH));
  grid.forEach((x, y) => (lines[y]![x] = glyphOf(game.tiles, grid.get(x, y))));
  for (const { x, y, width = CELL, height = CELL, tile, variant = 0 } of sprites) {
    const glyph = String.fromCodePoint(glyphOf(game.tiles, tile).codePointAt(0)! + variant);
    for (const row of cellsUnder(y, height)) {
      for (const column of cellsUnder(x, width)) {
        if (grid.has(column, row)) lines[row]![column] = glyph;
      }
    }
  }
  return lines.map((line) => line.join('')).join('\n');
}
