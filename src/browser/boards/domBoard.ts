import type { Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { cellFinder, type PaintCell } from './changes.js';
import type { Face } from './faces.js';
import type { Stage } from './layer.js';
import { cellRect, isWithin, type Area } from './layout.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';
import { showTransition, type Shown } from './transitions.js';

/** Cells are grouped in blocks of this side, so that a change lays out and repaints one block only. */
const BLOCK = 16;

/** The cells as elements: one for each that is not empty. */
export function domBoard(stage: Stage) {
  const { scene } = stage;
  const { layout } = scene;
  const { edge, css } = layout;
  const element = div('ga-cells');
  const templateOf = tileTemplates(scene);
  const cells = new Map<number, Shown>();
  const blocks = new Map<number, HTMLElement>();
  const finder = cellFinder(scene);
  let covered: Area | undefined;

  const tracks = (first: number) =>
    Array.from({ length: BLOCK }, (_, i) => css(edge(first + i + 1) - edge(first + i))).join(' ');

  function addBlock(key: number, x: number, y: number) {
    const block = div('ga-block', {
      left: css(edge(x)),
      top: css(edge(y)),
      width: css(edge(x + BLOCK) - edge(x)),
      height: css(edge(y + BLOCK) - edge(y)),
      gridTemplate: `${tracks(y)}/${tracks(x)}`,
    });
    blocks.set(key, block);
    return element.appendChild(block);
  }

  function addCell({ grid }: Frame, x: number, y: number, face: Face): Shown {
    const { width, height } = cellRect(layout, x, y);
    const shown = { face, node: cloneTile(templateOf(face, width, height, grid.links(x, y))) };
    const [column, row] = [x % BLOCK, y % BLOCK];
    const key = (y - row) * grid.columns + x - column;
    shown.node.style.gridArea = `${row + 1}/${column + 1}`;
    (blocks.get(key) ?? addBlock(key, x - column, y - row)).append(shown.node);
    cells.set(y * grid.columns + x, shown);
    return shown;
  }

  const changeCell: PaintCell = (frame, x, y, face) => {
    const index = y * frame.grid.columns + x;
    const old = cells.get(index);
    old?.node.remove();
    cells.delete(index);
    if (face) showTransition(stage, addCell(frame, x, y, face), old);
  };

  /** Drops the elements that the camera has left behind, and makes those that it nears. */
  function cover(frame: Frame, area: Area) {
    const { grid } = frame;
    for (const [index, { node }] of cells) {
      if (isWithin(area, index % grid.columns, Math.floor(index / grid.columns))) continue;
      node.remove();
      cells.delete(index);
    }
    for (const [key, block] of blocks) {
      if (block.firstChild) continue;
      block.remove();
      blocks.delete(key);
    }
    finder.forEachTile(frame, area, (_, x, y, face) => {
      if (face && !cells.has(y * grid.columns + x)) addCell(frame, x, y, face);
    });
    covered = area;
  }

  return {
    element,
    paint(frame: Frame, last: Frame | undefined, area: Area): void {
      if (last) finder.forEachChange(frame, last, area, changeCell);
      if (area !== covered) cover(frame, area);
    },
    /** Brings one cell up to date, whose face may have changed although its tile has not. */
    repaint(frame: Frame, { x, y }: Point): void {
      const face = covered && isWithin(covered, x, y) ? scene.cellFace(frame, x, y) : undefined;
      if (face !== cells.get(y * frame.grid.columns + x)?.face) changeCell(frame, x, y, face);
    },
  };
}
