import { cellRect, coverArea, isWithin, type Area } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { erase, penOf } from '../pen.js';
import { areaUnder, createBrush } from './brush.js';
import type { Figure, Patch } from './shot.js';

/** A canvas for snakes. Its cells are numbered `y * columns + x`. */
export interface PatchCanvas {
  element: HTMLElement;
  /** Empties it, to be drawn on within an area. */
  cover(area: Area, columns: number): void;
  /** Repaints the cells that are `stale`, and replaces the last figures. */
  draw(stale: Set<number>, patchesIn: (cell: number) => Patch[], figures: Figure[]): void;
}

/** Draws snakes on a canvas, cell by cell. */
export function patchCanvas(scene: Scene): PatchCanvas {
  const { layout } = scene;
  const element = document.createElement('canvas');
  const pen = penOf(element);
  if (!pen) return { element, cover() {}, draw() {} };
  const brush = createBrush(scene);
  let area: Area;
  let columns: number;
  /** The cells that have any paint. To erase another would still have the canvas composited anew. */
  const painted = new Set<number>();
  const underFigures = new Set<number>();

  function noteCellsUnder(figure: Figure) {
    const { left, top, right, bottom } = areaUnder(figure, layout);
    for (let y = Math.floor(top); y < bottom; y++) {
      for (let x = Math.floor(left); x < right; x++) {
        if (!isWithin(area, x, y)) continue;
        underFigures.add(y * columns + x);
        painted.add(y * columns + x);
      }
    }
  }

  return {
    element,

    cover(...covered) {
      [area, columns] = covered;
      coverArea(pen, layout, area);
      painted.clear();
    },

    draw(stale, patchesIn, figures) {
      const cells = [...new Set([...stale, ...underFigures])];
      for (const cell of cells) {
        if (painted.delete(cell)) {
          erase(pen, cellRect(layout, cell % columns, Math.floor(cell / columns)));
        }
      }
      for (const cell of cells) {
        for (const patch of patchesIn(cell)) {
          brush.drawPatch(pen, patch);
          painted.add(cell);
        }
      }
      underFigures.clear();
      for (const figure of figures) {
        brush.drawFigure(pen, figure);
        noteCellsUnder(figure);
      }
      // Even a blank canvas costs time on each frame, and a short snake has no trunk.
      element.style.display = painted.size ? '' : 'none';
    },
  };
}
