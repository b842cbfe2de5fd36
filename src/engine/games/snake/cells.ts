import { COMPASS, type Direction, type Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import type { GridView } from '../../core/grid.js';
import type { SnakeKinds } from './state.js';

export const isAt = (a: Point, b: Point) => a.x === b.x && a.y === b.y;

export const opposite = (direction: Direction): Direction => COMPASS[direction].opposite;

/** The cell beside another, whatever the edges and portals. */
export const beside = ({ x, y }: Point, to: Direction): Point => ({
  x: x + COMPASS[to].x,
  y: y + COMPASS[to].y,
});

/** Where an event in a cell takes place. */
export const centreOf = ({ x, y }: Point): Point => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });

/** Whether a cell is on the board and holds nothing. */
export const isFree = (grid: GridView, { x, y }: Point) => grid.has(x, y) && !grid.get(x, y);

/** Whether a head can enter a cell: it is free, or holds something to eat. */
export function isOpen(grid: GridView<SnakeKinds['tile']>, { x, y }: Point): boolean {
  const tile = grid.get(x, y);
  return tile ? tile === 'food' || tile === 'bonus' || tile === 'poison' : grid.has(x, y);
}
