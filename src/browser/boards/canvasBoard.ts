import type { Frame } from '../../engine/core/frame.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { cellRect, spriteRect } from './layout.js';
import { cachePictures, spriteLinks, turnsOf, type Paint, type Scene } from './picture.js';
import { drawStamp } from './stamp.js';

/** With more sprites than this, and than cells in use, one wipe is cheaper than one under each. */
const MANY_SPRITES = 16;

/** Paints frames on a canvas: the cells that changed, and the sprites with what lay under them. */
export function canvasBoard(canvas: HTMLCanvasElement, scene: Scene, withSprites: boolean): Paint {
  const { layout } = scene;
  const pen = canvas.getContext('2d');
  if (!pen) return () => {};
  const stampOf = cachePictures(scene, (picture, turns) => drawStamp(scene, picture, turns));
  /** The column or row that holds a pixel. */
  const cellAt = (pixel: number) => Math.ceil((pixel + 0.5) / layout.cell) - 1;

  const drawCell = ({ grid }: Frame, x: number, y: number, erase: boolean) => {
    const { left, top, width, height } = cellRect(layout, x, y);
    if (erase) {
      // After a `clearRect`, however small, Chromium composites the whole canvas again.
      pen.globalCompositeOperation = 'destination-out';
      pen.fillRect(left, top, width, height);
      pen.globalCompositeOperation = 'source-over';
    }
    const tile = grid.get(x, y);
    const stamp = tile && stampOf(tile, width, height, grid.links(x, y));
    if (stamp) pen.drawImage(stamp, left, top);
  };

  const drawAllCells = (frame: Frame) => {
    pen.clearRect(0, 0, canvas.width, canvas.height);
    frame.grid.forEach((x, y) => drawCell(frame, x, y, false));
  };

  /** Redraws the cells that differ and those under the last sprites. Returns whether sprites need drawing. */
  const drawChangedCells = (frame: Frame, last: Frame) => {
    const { grid } = frame;
    const drawn = new Set<number>();
    const redraw = (x: number, y: number) => {
      const index = y * grid.columns + x;
      if (!grid.has(x, y) || drawn.has(index)) return;
      drawn.add(index);
      drawCell(frame, x, y, true);
    };
    grid.forEachChange(last.grid, redraw);
    if (!withSprites || (!drawn.size && sameValue(frame.sprites, last.sprites))) return false;
    for (const sprite of last.sprites) {
      const { left, top, width, height } = spriteRect(layout, sprite);
      const right = Math.min(cellAt(left + width - 1), grid.columns);
      const bottom = Math.min(cellAt(top + height - 1), grid.rows);
      for (let y = Math.max(cellAt(top), 0); y <= bottom; y++) {
        for (let x = Math.max(cellAt(left), 0); x <= right; x++) redraw(x, y);
      }
    }
    return true;
  };

  const drawSprites = ({ sprites }: Frame) => {
    for (const sprite of sprites) {
      const { tile, facing } = sprite;
      const { left, top, width, height } = spriteRect(layout, sprite);
      const turns = turnsOf(scene.look(tile), facing);
      const stamp = stampOf(tile, width, height, spriteLinks(facing), turns);
      if (stamp) pen.drawImage(stamp, left, top);
    }
  };

  return (frame, last) => {
    const { columns, rows, free } = frame.grid;
    if (!last) Object.assign(canvas, { width: layout.edge(columns), height: layout.edge(rows) });
    const crowded =
      withSprites && frame.sprites.length > Math.max(MANY_SPRITES, columns * rows - free);
    if (!last || crowded) drawAllCells(frame);
    else if (!drawChangedCells(frame, last)) return;
    if (withSprites) drawSprites(frame);
  };
}
