import { cellRect, type Area, type Layout } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { drawTurned, tileStamps } from '../boards/stamp.js';
import type { Figure, Patch } from './shot.js';

/** What a figure may touch, to a fraction of a cell. */
export function areaUnder(figure: Figure, { cell }: Layout): Area {
  const { x, y, size, scale = 1, stretch = 1, angle = 0 } = figure;
  const turned = Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle));
  const reach = (size * scale * Math.max(stretch, 1) * turned) / 2 + 2 / cell;
  return { left: x - reach, top: y - reach, right: x + reach, bottom: y + reach };
}

/** Draws the pieces of a snake with any pen that measures in the board's device pixels. */
export function createBrush(scene: Scene) {
  const { layout } = scene;
  const stampOf = tileStamps(scene);
  return {
    drawPatch(pen: CanvasRenderingContext2D, patch: Patch): void {
      const { left, top, width, height } = cellRect(layout, patch.x, patch.y);
      for (const { fill, outline } of patch.bands) {
        pen.beginPath();
        for (const { x, y } of outline) pen.lineTo(left + x * width, top + y * height);
        pen.fillStyle = scene.color(fill);
        pen.fill();
      }
    },

    drawFigure(pen: CanvasRenderingContext2D, figure: Figure): void {
      const { face, x, y, size, angle = 0, scale = 1, stretch = 1 } = figure;
      const side = layout.edge(size);
      const [stamp, { cell }] = [stampOf(face, side, side), layout];
      drawTurned(pen, stamp, x * cell, y * cell, (angle * 180) / Math.PI, scale, stretch);
    },
  };
}
