import type { Frame } from '../../engine/core/frame.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { snakeView, type SnakeCell, type SnakeView } from '../../engine/games/snake/view.js';
import type { Label } from '../labels/labels.js';

/** The label that names each thing which a snake must not run into. */
const DANGERS: Partial<Record<SnakeCell, string>> = {
  wall: 'wallAhead',
  poison: 'poisonAhead',
  body: 'bodyAhead',
  rival: 'rivalAhead',
};

/** How many cells are clear ahead, up to `most`, or what stands in the very next one. */
function wayAhead(view: SnakeView, most: number, label: Label): string {
  const heading = label(view.heading);
  let cell = view.next(view.heading);
  const danger = DANGERS[view.at(cell)];
  if (danger) return label(danger, { heading });
  let distance = 0;
  for (; distance < most && !DANGERS[view.at(cell)]; distance++) {
    cell = view.next(view.heading, cell);
  }
  return label('ahead', { heading, distance });
}

function wayToFood({ head, foods }: SnakeView, label: Label): string {
  const [x = 0, y = 0] =
    foods
      .map((food) => [food.x - head.x, food.y - head.y] as const)
      .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))[0] ?? [];
  const way = (cells: number, less: string, more: string) =>
    cells
      ? label('cells', { count: Math.abs(cells), direction: label(cells < 0 ? less : more) })
      : [];
  const where = [way(x, 'left', 'right'), way(y, 'up', 'down')].flat().join(', ');
  return label('nearestFood', { where });
}

/** For play by ear: what lies ahead, and where the nearest food is. */
export function describe(frame: Frame<SnakeKinds>, label: Label): string {
  const view = snakeView(frame);
  const { columns, rows } = frame.grid;
  return `${wayAhead(view, columns + rows, label)}. ${wayToFood(view, label)}`;
}
