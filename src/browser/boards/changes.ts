import type { Frame } from '../../engine/core/frame.js';
import { forEachTile, isWithin, type Area } from './layout.js';
import type { Scene } from './scene.js';

/** Whether a cell holds the same in two frames. */
export const isSameCell = ({ grid }: Frame, { grid: other }: Frame, x: number, y: number) =>
  grid.get(x, y) === other.get(x, y) &&
  grid.links(x, y) === other.links(x, y) &&
  grid.text(x, y) === other.text(x, y);

/** Visits, once each, the cells of an area that look different in two frames of one game. */
export function forEachChange(
  scene: Scene,
  frame: Frame,
  last: Frame,
  area: Area,
  visit: (x: number, y: number) => void,
): void {
  frame.grid.forEachChange(last.grid, (x, y) => isWithin(area, x, y) && visit(x, y));
  // Another seed chooses other looks for the same tiles.
  if (!scene.hasFrames() && frame.seed === last.seed) return;
  forEachTile(frame.grid, area, (x, y) => {
    const hasNewFace = scene.cellFace(frame, x, y) !== scene.cellFace(last, x, y);
    if (hasNewFace && isSameCell(frame, last, x, y)) visit(x, y);
  });
}
