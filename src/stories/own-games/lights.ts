import { COMPASS, decimal, defineGame, integer } from 'grid-arcade/engine';
import type { Grid, Point } from 'grid-arcade/engine';

export const lights = defineGame({
  id: 'lights',
  taps: true,
  turns: true,
  undo: true,
  actions: {},
  tiles: { lamp: 'O' },
  options: { columns: integer(5, 3, 9), rows: integer(5, 3, 9), tickMs: decimal(400, 50, 2000) },
  init({ grid, random }) {
    // Taps on a dark board make a puzzle that the same taps solve.
    for (const y of [0, 1, grid.rows - 1]) toggle(grid, { x: random(grid.columns), y });
    return { moves: 0, solved: false };
  },
  step(state, { input, grid }) {
    if (!input.tap) return;
    toggle(grid, input.tap);
    state.moves++;
    state.solved = grid.free === grid.columns * grid.rows;
  },
  status: ({ moves, solved }) => ({
    scores: [solved ? Math.max(103 - moves, 1) : 0],
    outcome: solved ? 'won' : undefined,
    stats: { moves },
  }),
});

/** Switches a cell and its four neighbours. */
function toggle(grid: Grid<'lamp'>, cell: Point) {
  for (const way of [{ x: 0, y: 0 }, ...Object.values(COMPASS)]) {
    const [x, y] = [cell.x + way.x, cell.y + way.y];
    if (grid.has(x, y)) grid.set(x, y, grid.get(x, y) ? undefined : 'lamp');
  }
}
