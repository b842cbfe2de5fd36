import { cellRect, coverArea, isWithin, type Area } from '../boards/layout.js';
import type { Scene } from '../boards/scene.js';
import { tileStamps } from '../boards/stamp.js';
import { penOf } from '../pen.js';
import type { Figure, Sheet } from './sheet.js';

/** Draws snakes on a canvas. */
export function canvasSheet(scene: Scene): Sheet {
  const { layout } = scene;
  const element = document.createElement('canvas');
  const pen = penOf(element);
  if (!pen) return { element, cover() {}, draw() {} };
  const stampOf = tileStamps(scene);
  let area: Area;
  let columns: number;
  let underFigures: number[] = [];

  function cellsUnder({ x, y, size, scale = 1, stretch = 1, angle = 0 }: Figure): number[] {
    const turned = Math.abs(Math.cos(angle)) + Math.abs(Math.sin(angle));
    const reach = (size * scale * Math.max(stretch, 1) * turned) / 2 + 2 / layout.cell;
    const cells = [];
    for (let row = Math.floor(y - reach); row < y + reach; row++) {
      for (let column = Math.floor(x - reach); column < x + reach; column++) {
        if (isWithin(area, column, row)) cells.push(row * columns + column);
      }
    }
    return cells;
  }

  const drawFigure = ({ face, x, y, size, angle = 0, scale = 1, stretch = 1 }: Figure) => {
    const side = layout.edge(size);
    pen.save();
    pen.translate(x * layout.cell, y * layout.cell);
    pen.rotate(angle);
    pen.scale(scale * stretch, scale);
    pen.drawImage(stampOf(face, side, side), -side / 2, -side / 2);
    pen.restore();
  };

  return {
    element,

    cover(...covered) {
      [area, columns] = covered;
      coverArea(pen, layout, area);
    },

    draw(stale, patchesIn, figures) {
      for (const cell of new Set([...stale, ...underFigures])) {
        const [column, row] = [cell % columns, Math.floor(cell / columns)];
        const { left, top, width, height } = cellRect(layout, column, row);
        // After a `clearRect`, however small, Chromium composites the whole canvas again.
        pen.globalCompositeOperation = 'destination-out';
        pen.fillStyle = '#000';
        pen.fillRect(left, top, width, height);
        pen.globalCompositeOperation = 'source-over';
        for (const { fill, outline } of patchesIn(cell).flatMap(({ bands }) => bands)) {
          pen.beginPath();
          for (const { x, y } of outline) pen.lineTo(left + x * width, top + y * height);
          pen.fillStyle = scene.color(fill);
          pen.fill();
        }
      }
      figures.forEach(drawFigure);
      underFigures = figures.flatMap(cellsUnder);
    },
  };
}
