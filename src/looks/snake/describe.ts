import type { Frame } from '../../engine/core/frame.js';
import { neighbour } from '../../engine/games/snake/body.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import type { Label } from '../labels/labels.js';

/** For play by ear: how many cells are clear ahead, and where the nearest food lies. */
export function describe(frame: Frame<SnakeKinds>, label: Label): string {
  const { grid, state } = frame;
  const { head, heading } = state.snakes[0]!;
  let distance = 0;
  for (let cell = head; distance < grid.columns + grid.rows; distance++) {
    cell = neighbour(frame.options, cell, heading, state.portals);
    const tile = grid.get(cell.x, cell.y);
    if (!grid.has(cell.x, cell.y) || (tile && tile !== 'food' && tile !== 'bonus')) break;
  }
  const [x = 0, y = 0] =
    state.foods
      .map((food) => [food.x - head.x, food.y - head.y] as const)
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [];
  const way = (cells: number, less: string, more: string) =>
    cells
      ? label('cells', { count: Math.abs(cells), direction: label(cells < 0 ? less : more) })
      : [];
  const where = [way(x, 'left', 'right'), way(y, 'up', 'down')].flat().join(', ');
  return `${label('ahead', { heading: label(heading), distance })}. ${label('nearestFood', { where })}`;
}
