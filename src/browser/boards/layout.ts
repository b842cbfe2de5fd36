import { CELL, type Sprite } from '../../engine/core/frame.js';

/** Safari draws nothing on a canvas with more pixels than this. */
const MAX_PIXELS = 16e6;

/** Where cells fall, in device pixels. Edges are rounded, so cells meet sharply and without seams. */
export interface Layout {
  /** A cell's side. It may have a fraction: single cells are then one pixel wider or narrower. */
  cell: number;
  /** The pixel at which a column or row begins. */
  edge(index: number): number;
  /** Pixels as a CSS length. */
  css(pixels: number): string;
}

/** Lays out a board whose cells have `side` CSS pixels. */
export function layOut(columns: number, rows: number, side: number, pixelRatio: number): Layout {
  const shown = Math.floor(side * pixelRatio * columns + 0.1) / columns;
  // A cell keeps at least one pixel, so that none vanishes; the browser scales the rest.
  const cell = Math.max(1, Math.min(shown, Math.sqrt(MAX_PIXELS / columns / rows)));
  return {
    cell,
    edge: (index) => Math.round(index * cell),
    css: (pixels) => `${(pixels * shown) / cell / pixelRatio}px`,
  };
}

/** A rectangle in device pixels. */
export interface Rect {
  left: number;
  top: number;
  width: number;
  height: number;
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
