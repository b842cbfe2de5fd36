import { cellRect } from './layout.js';
import type { Paint, Scene } from './picture.js';
import { cloneTile, div, tileTemplates } from './tileNode.js';

/** Cells are grouped in blocks of this side, so that a change lays out and repaints one block only. */
const BLOCK = 16;

/** Paints the grid as elements: one for each cell that is not empty. */
export function domBoard(host: HTMLElement, scene: Scene): Paint {
  const { layout } = scene;
  const { edge, css } = layout;
  const templateOf = tileTemplates(scene);
  const cells = new Map<number, HTMLElement>();
  const blocks = new Map<number, HTMLElement>();
  host.replaceChildren();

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
    return host.appendChild(block);
  }

  return ({ grid }, last) =>
    grid.forEachChange(last?.grid, (x, y) => {
      const index = y * grid.columns + x;
      cells.get(index)?.remove();
      cells.delete(index);
      const tile = grid.get(x, y);
      const { width, height } = cellRect(layout, x, y);
      const template = tile && templateOf(tile, width, height, grid.links(x, y));
      if (!template) return;
      const node = cloneTile(template, tile);
      const [column, row] = [x % BLOCK, y % BLOCK];
      const key = index - row * grid.columns - column;
      node.style.gridArea = `${row + 1}/${column + 1}`;
      cells.set(index, node);
      (blocks.get(key) ?? addBlock(key, x - column, y - row)).append(node);
    });
}
