import type { Frame } from '../../engine/core/frame.js';
import { sameValue } from '../../engine/core/sameValue.js';
import { cellRect, spriteRect, type Rect } from './layout.js';
import { cachePictures, spriteLinks, turnsOf, type Paint, type Scene } from './picture.js';
import { drawStamp } from './stamp.js';

/** Paints frames on a canvas: the cells that changed, and the sprites with what lay under them. */
export function canvasBoard(canvas: HTMLCanvasElement, scene: Scene, withSprites: boolean): Paint {
  const { layout } = scene;
  const pen = canvas.getContext('2d');
  if (!pen) return () => {};
  const stampOf = cachePictures(scene, (picture, turns) => drawStamp(scene, picture, turns));

  const drawCell = ({ grid }: Frame, x: number, y: number) => {
    const tile = grid.get(x, y);
    if (!tile) return;
    const [left, top, width, height] = cellRect(layout, x, y);
    const stamp = stampOf(tile, width, height, grid.links(x, y));
    if (stamp) pen.drawImage(stamp, left, top);
  };

  /** Restores the whole cells that some pixels touch. */
  const restore = (frame: Frame, [left, top, width, height]: Rect) => {
    const { edge, cell } = layout;
    const [x0, y0, x1, y1] = [left, top, left + width - 1, top + height - 1].map(
      (pixel) => Math.ceil((pixel + 0.5) / cell) - 1,
    ) as Rect;
    pen.clearRect(edge(x0), edge(y0), edge(x1 + 1) - edge(x0), edge(y1 + 1) - edge(y0));
    for (let y = y0; y <= y1; y++) for (let x = x0; x <= x1; x++) drawCell(frame, x, y);
  };

  return (frame, last) => {
    const { grid, sprites } = frame;
    let changed = !last;
    if (!last) {
      canvas.width = layout.edge(grid.columns);
      canvas.height = layout.edge(grid.rows);
    }
    grid.forEachChange(last?.grid, (x, y) => {
      if (last) pen.clearRect(...cellRect(layout, x, y));
      drawCell(frame, x, y);
      changed = true;
    });
    if (!withSprites || (!changed && sameValue(sprites, last?.sprites))) return;
    for (const sprite of last?.sprites ?? []) restore(frame, spriteRect(layout, sprite));
    for (const sprite of sprites) {
      const { tile, facing } = sprite;
      const [left, top, width, height] = spriteRect(layout, sprite);
      const stamp = stampOf(
        tile,
        width,
        height,
        spriteLinks(facing),
        turnsOf(scene.look(tile), facing),
      );
      if (stamp) pen.drawImage(stamp, left, top);
    }
  };
}
