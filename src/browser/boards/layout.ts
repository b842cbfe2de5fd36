import { clamp } from '../../engine/core/clamp.js';
import { CELL } from '../../engine/core/frame.js';
import type { GridView } from '../../engine/core/grid.js';
import type { Sprite } from '../../engine/core/sprite.js';

/** Safari draws nothing on a canvas with more pixels than this. */
export const MAX_PIXELS = 16e6;

/** Where cells fall, in device pixels. Edges are rounded, so cells meet sharply and without seams. */
export interface Layout {
  /** A cell's side. It may have a fraction: single cells are then one pixel wider or narrower. */
  cell: number;
  /** The pixel at which a column or row begins. */
  edge(index: number): number;
  /** Pixels as a CSS length. */
  css(pixels: number): string;
}

/** Lays out cells of `side` CSS pixels, of which so many columns and rows are painted at a time. */
export function layOut(columns: number, rows: number, side: number, pixelRatio: number): Layout {
  const shown = Math.floor(side * pixelRatio * columns + 0.1) / columns;
  // A cell keeps at least one pixel, so that none vanishes; the browser scales the rest.
  const cell = clamp(shown, 1, Math.sqrt(MAX_PIXELS / columns / rows));
  return {
    cell,
    edge: (index) => Math.round(index * cell),
    css: (pixels) => `${(pixels * shown) / cell / pixelRatio}px`,
  };
}

/** A rectangle of cells. `right` and `bottom` are the first column and row beyond it. */
export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** All cells of a grid. */
export const wholeArea = ({ columns, rows }: GridView): Area => ({
  left: 0,
  top: 0,
  right: columns,
  bottom: rows,
});

/** Whether a cell lies in an area. */
export const isWithin = ({ left, top, right, bottom }: Area, x: number, y: number): boolean =>
  x >= left && x < right && y >= top && y < bottom;

/** Visits each cell of an area that is not empty, at the cost of the area or of the tiles, whichever is less. */
export function forEachTile(grid: GridView, area: Area, visit: (x: number, y: number) => void) {
  const { left, top, right, bottom } = area;
  if (grid.columns * grid.rows - grid.free < (right - left) * (bottom - top)) {
    return grid.forEach((x, y) => isWithin(area, x, y) && visit(x, y));
  }
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (grid.get(x, y)) visit(x, y);
  }
}

/** Empties a canvas and lays it over an area. Its pen then draws in the whole board's device pixels. */
export function coverArea(pen: CanvasRenderingContext2D, layout: Layout, area: Area): void {
  const { left, top, width, height } = areaRect(layout, area);
  Object.assign(pen.canvas, { width, height });
  placeAt(pen.canvas, layout.css, { left, top, width, height });
  pen.translate(-left, -top);
}

/** A rectangle in device pixels. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** Gives a positioned element the place and size of a rectangle. */
export function placeAt({ style }: HTMLElement, css: Layout['css'], rect: Rect): void {
  style.left = css(rect.left);
  style.top = css(rect.top);
  style.width = css(rect.width);
  style.height = css(rect.height);
}

/** The CSS transform that puts the centre of an element of some pixels at a position in cells. */
export const centreAt = ({ css, cell }: Layout, x: number, y: number, width = 0, height = 0) =>
  `translate(${css(x * cell - width / 2)},${css(y * cell - height / 2)})`;

/** The pixels of an area. */
export function areaRect({ edge }: Layout, area: Area): Rect {
  const [left, top] = [edge(area.left), edge(area.top)];
  return { left, top, width: edge(area.right) - left, height: edge(area.bottom) - top };
}

/** The pixels of a cell. */
export function cellRect({ edge }: Layout, x: number, y: number): Rect {
  const left = edge(x);
  const top = edge(y);
  return { left, top, width: edge(x + 1) - left, height: edge(y + 1) - top };
}

/** On whole cells a sprite fits them exactly; between cells it keeps one size. */
const span = ({ edge }: Layout, at: number, size = CELL) =>
  Math.max(1, at % CELL ? edge(size / CELL) : edge((at + size) / CELL) - edge(at / CELL));

/** The pixels of a sprite. */
export const spriteRect = (layout: Layout, { x, y, width, height }: Sprite): Rect => ({
  left: layout.edge(x / CELL),
  top: layout.edge(y / CELL),
  width: span(layout, x, width),
  height: span(layout, y, height),
});

/** How far a sprite that is turned or scaled may reach beyond its box, in hundredths of a cell. */
export function overhangOf({ width = CELL, height = CELL, rotation, scale = 1 }: Sprite): number {
  if (!rotation && scale === 1) return 0;
  return Math.max(Math.hypot(width, height) * Math.abs(scale) - Math.min(width, height), 0) / 2;
}

/** Whether a sprite may be seen in an area, or on its way out of it. */
export function isSpriteWithin({ left, top, right, bottom }: Area, sprite: Sprite): boolean {
  const { x, y, width = CELL, height = CELL, slide } = sprite;
  const reach = overhangOf(sprite) + 2 * CELL;
  const isAcross = x + width + reach > left * CELL && x - reach < right * CELL;
  return slide || (isAcross && y + height + reach > top * CELL && y - reach < bottom * CELL);
}
