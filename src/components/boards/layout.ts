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
export type Rect = [left: number, top: number, width: number, height: number];

/** The pixels of a cell. */
export const cellRect = ({ edge }: Layout, x: number, y: number): Rect => [
  edge(x),
  edge(y),
  edge(x + 1) - edge(x),
  edge(y + 1) - edge(y),
];

/** The pixels of a sprite. On whole cells it fits them exactly; between cells it keeps one size. */
export function spriteRect({ edge }: Layout, { x, y, width = CELL, height = CELL }: Sprite): Rect {
  const span = (at: number, size: number) =>
    Math.max(1, at % CELL ? edge(size / CELL) : edge((at + size) / CELL) - edge(at / CELL));
  return [edge(x / CELL), edge(y / CELL), span(x, width), span(y, height)];
}
