import type { Point } from '../../engine/core/directions.js';
import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Art } from '../art.js';
import type { Label } from './labels.js';

/** The names and texts of a cell's tile and of the sprites over its middle. */
function contentOf({ grid, sprites }: Frame, { x, y }: Point, label: Label): string {
  const covers = (start: number, length: number, cell: number) =>
    start <= (cell + 0.5) * CELL && (cell + 0.5) * CELL < start + length;
  const above = sprites.filter(
    (sprite) =>
      covers(sprite.x, sprite.width ?? CELL, x) && covers(sprite.y, sprite.height ?? CELL, y),
  );
  const things = [{ tile: grid.get(x, y), text: grid.text(x, y) }, ...above];
  const names = things.flatMap(({ tile, text = '' }) =>
    tile ? `${label(tile)} ${text}`.trim() : [],
  );
  return names.join(', ') || label('emptyCell');
}

/** What a screen reader says of the cell under the cursor. */
export function cellText(label: Label, art: Art, frame: Frame, cell: Point): string {
  const content = art.describeCell?.(frame, cell, label) ?? contentOf(frame, cell, label);
  return label('cell', { content, row: cell.y + 1, column: cell.x + 1 });
}
