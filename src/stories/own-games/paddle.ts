import { CELL, clamp, decimal, defineGame, integer } from 'grid-arcade/engine';

export const paddle = defineGame({
  id: 'paddle',
  actions: { left: 'held', right: 'held' },
  drag: true,
  tiles: { paddle: '-' },
  options: {
    columns: integer(18, 6, 18),
    rows: integer(6, 2, 40),
    tickMs: decimal(50, 4, 100),
  },
  init: () => ({ x: 0 }),
  step(state, { input, options }) {
    if (input.held.includes('left')) state.x--;
    if (input.held.includes('right')) state.x++;
    if (input.target) state.x = Math.round(input.target.x / CELL) - 2;
    state.x = clamp(state.x, 0, options.columns - 4);
  },
  status: () => ({ scores: [0] }),
  sprites: ({ x }, { rows }) => [
    { id: 'paddle', tile: 'paddle', x: x * CELL, y: (rows - 1) * CELL, width: 4 * CELL },
  ],
});
