import { clamp } from '../../engine/core/clamp.js';
import type { Point } from '../../engine/core/directions.js';
import { CELL } from '../../engine/core/frame.js';
import type { GridView } from '../../engine/core/grid.js';
import { glider } from './glide.js';
import { wholeArea, type Area, type Layout } from './layout.js';

/** So many cells are painted beyond each side of the view, and the camera glides no further in a tick. */
export const MARGIN = 6;

/** How many columns and rows are seen. The last of each may be seen in part. */
export interface Seen {
  columns: number;
  rows: number;
}

/**
 * Moves the element that holds all cells under a view that is smaller. Returns what puts a point
 * in the middle, as far as the board's edges allow, and gives the area that then needs paint.
 */
export function createCamera(world: HTMLElement, layout: Layout, grid: GridView, seen: Seen) {
  const { css, edge } = layout;
  const motion = glider(world);
  /** The top left of what is seen, in cells. */
  let corner: Point | undefined;
  let area: Area = wholeArea(grid);

  const transformAt = ({ x, y }: Point) => `translate(${css(-edge(x))},${css(-edge(y))})`;

  const areaAround = ({ x, y }: Point, margin: number): Area => ({
    left: Math.max(Math.floor(x) - margin, 0),
    top: Math.max(Math.floor(y) - margin, 0),
    right: Math.min(Math.ceil(x + seen.columns) + margin, grid.columns),
    bottom: Math.min(Math.ceil(y + seen.rows) + margin, grid.rows),
  });

  function isPainted(at: Point) {
    const { left, top, right, bottom } = areaAround(at, 0);
    return left >= area.left && top >= area.top && right <= area.right && bottom <= area.bottom;
  }

  function lookAt({ x, y }: Point, glideMs: number): Area {
    const from = corner;
    const to = {
      x: clamp(x / CELL - seen.columns / 2, 0, grid.columns - seen.columns),
      y: clamp(y / CELL - seen.rows / 2, 0, grid.rows - seen.rows),
    };
    const distance = from ? Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) : Infinity;
    if (!distance) return area;
    corner = to;
    if (!from || !isPainted(to)) area = areaAround(to, MARGIN);
    if (from && glideMs && distance <= MARGIN) {
      motion.glide([{ transform: transformAt(from) }, { transform: transformAt(to) }], glideMs);
    } else motion.rest({ transform: transformAt(to) });
    return area;
  }

  function inView(): Area {
    const { x, y } = corner ?? { x: 0, y: 0 };
    return { left: x, top: y, right: x + seen.columns, bottom: y + seen.rows };
  }

  return { lookAt, inView, stop: () => motion.rest({ transform: '' }) };
}
