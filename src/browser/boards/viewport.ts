import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import type { GridView } from '../../engine/core/grid.js';

/** A place in the window, as a pointer event gives it. */
export interface ClientPoint {
  clientX: number;
  clientY: number;
}

/** Turns places in the window into places on the board. */
export interface Viewport {
  /** Where a pointer is along the board's own axes, in pixels from its top left. For swipes. */
  toPixels(pointer: ClientPoint): Point;
  /** The same as shares of what is seen of the board: from 0 to 1 over it. */
  toShares(pointer: ClientPoint): Point;
  /** The position under a pointer in whole hundredths of a cell, or the nearest that is on the board. */
  toPosition(pointer: ClientPoint): Point;
}

/** The viewport of a board. It measures each time, since the page may have shifted. */
export function createViewport(board: HTMLElement, { columns, rows }: GridView): Viewport {
  function toPixels({ clientX, clientY }: ClientPoint): Point {
    const { left, top } = board.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  function toShares(pointer: ClientPoint): Point {
    const { width, height } = board.getBoundingClientRect();
    const { x, y } = toPixels(pointer);
    return { x: x / width || 0, y: y / height || 0 };
  }

  function toPosition(pointer: ClientPoint): Point {
    const { x, y } = toShares(pointer);
    const along = (share: number, cells: number) =>
      Math.min(Math.max(Math.floor(share * cells * CELL), 0), cells * CELL - 1);
    return { x: along(x, columns), y: along(y, rows) };
  }

  return { toPixels, toShares, toPosition };
}
