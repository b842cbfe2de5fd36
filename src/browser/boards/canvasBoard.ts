import { CELL, type Frame } from '../../engine/core/frame.js';
import type { Sprite } from '../../engine/core/sprite.js';
import { erase, penOf, release } from '../pen.js';
import { cellFinder, type PaintCell } from './changes.js';
import type { Layer, Stage } from './layer.js';
import {
  areaRect,
  cellRect,
  coverArea,
  isSpriteWithin,
  overhangOf,
  spriteRect,
  type Area,
} from './layout.js';
import { pieceDrawer } from './pieces.js';
import type { Scene } from './scene.js';

/** With more sprites than this, and more than cells in use, it is cheaper to repaint all than to erase each. */
const MANY_SPRITES = 16;

/** Paints frames on a canvas: the cells that changed, and the sprites with what lay under them. */
export function canvasPainter(canvas: HTMLCanvasElement, scene: Scene, withSprites: boolean) {
  const { layout } = scene;
  const { edge, cell } = layout;
  const pen = penOf(canvas);
  if (!pen) return () => {};
  const { drawCell, drawSprite } = pieceDrawer(pen, scene);
  const finder = cellFinder(scene);
  let covered: Area | undefined;
  /** The column or row that holds a pixel. */
  const cellAt = (pixel: number) => Math.ceil((pixel + 0.5) / cell) - 1;

  const redrawCell: PaintCell = (frame, x, y, face) => {
    erase(pen, cellRect(layout, x, y));
    if (face) drawCell(frame, x, y, face);
  };

  const eraseSprite = (frame: Frame, sprite: Sprite, area: Area) => {
    const { left, top, width, height } = spriteRect(layout, sprite);
    const overhang = overhangOf(sprite);
    const reach = overhang && Math.ceil((overhang * cell) / CELL) + 1;
    const x = Math.max(cellAt(left - reach), area.left);
    const y = Math.max(cellAt(top - reach), area.top);
    const right = Math.min(cellAt(left + width - 1 + reach) + 1, area.right);
    const bottom = Math.min(cellAt(top + height - 1 + reach) + 1, area.bottom);
    if (x >= right || y >= bottom) return;
    erase(pen, areaRect(layout, { left: x, top: y, right, bottom }));
    for (let row = y; row < bottom; row++) {
      for (let column = x; column < right; column++) drawCell(frame, column, row);
    }
  };

  const drawAllCells = (frame: Frame, area: Area) => {
    if (area === covered) {
      pen.clearRect(edge(area.left), edge(area.top), canvas.width, canvas.height);
    } else coverArea(pen, layout, area);
    covered = area;
    finder.forEachTile(frame, area, drawCell);
  };

  return (frame: Frame, last: Frame | undefined, area: Area) => {
    const { columns, rows, free } = frame.grid;
    const crowded =
      withSprites && frame.sprites.length > Math.max(MANY_SPRITES, columns * rows - free);
    if (!last || area !== covered || crowded) drawAllCells(frame, area);
    else {
      finder.forEachChange(frame, last, area, redrawCell);
      if (withSprites) for (const sprite of last.sprites) eraseSprite(frame, sprite, area);
    }
    if (!withSprites) return;
    for (const sprite of frame.sprites) {
      const face = isSpriteWithin(area, sprite) && scene.spriteFace(frame, sprite);
      if (face) drawSprite(sprite, face);
    }
  };
}

/** The cells on a canvas, and the sprites too unless another layer has them. */
export function canvasBoard({ scene }: Stage, withSprites: boolean): Layer {
  const element = document.createElement('canvas');
  element.className = 'ga-cells';
  return {
    element,
    paint: canvasPainter(element, scene, withSprites),
    stop: () => release(element),
  };
}
