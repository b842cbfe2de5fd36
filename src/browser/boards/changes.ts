import type { Frame } from '../../engine/core/frame.js';
import type { Face } from './faces.js';
import { forEachTile, isWithin, type Area } from './layout.js';
import type { Scene } from './scene.js';

/** Whether a cell holds the same in two frames. */
export const isSameCell = ({ grid }: Frame, { grid: other }: Frame, x: number, y: number) =>
  grid.get(x, y) === other.get(x, y) &&
  grid.links(x, y) === other.links(x, y) &&
  grid.text(x, y) === other.text(x, y);

/** Paints one cell as it is in a frame, where it has this face or none. */
export type PaintCell = (frame: Frame, x: number, y: number, face: Face | undefined) => void;

/** Finds the cells that a board must paint, at the cost of those alone. */
export function cellFinder(scene: Scene) {
  /** The cells whose images have frames, by index, with the face that each shows. */
  const running = new Map<number, Face>();

  function visit(frame: Frame, x: number, y: number, paint: PaintCell) {
    const face = scene.cellFace(frame, x, y);
    const index = y * frame.grid.columns + x;
    if (face?.frames) running.set(index, face);
    else if (running.size) running.delete(index);
    paint(frame, x, y, face);
  }

  return {
    /** Each cell of an area that holds a tile. */
    forEachTile(frame: Frame, area: Area, paint: PaintCell): void {
      running.clear();
      forEachTile(frame.grid, area, (x, y) => visit(frame, x, y, paint));
    },

    /** Each cell of that area that looks different than in the last frame. */
    forEachChange(frame: Frame, last: Frame, area: Area, paint: PaintCell): void {
      const { grid } = frame;
      grid.forEachChange(last.grid, (x, y) => {
        // A tile that another layer draws comes and goes unseen.
        const shows =
          isWithin(area, x, y) && (scene.cellFace(frame, x, y) ?? scene.cellFace(last, x, y));
        if (shows) visit(frame, x, y, paint);
      });
      if (frame.seed !== last.seed) {
        // Another seed chooses other looks for the same tiles.
        forEachTile(
          grid,
          area,
          (x, y) => isSameCell(frame, last, x, y) && visit(frame, x, y, paint),
        );
      }
      if (!running.size) return;
      for (const [index, face] of running) {
        const [x, y] = [index % grid.columns, Math.floor(index / grid.columns)];
        if (face !== scene.cellFace(frame, x, y)) visit(frame, x, y, paint);
      }
    },
  };
}
