import { DIRECTIONS, type Point } from '../../core/directions.js';
import { neighbour } from './body.js';
import { nextPortalTile } from './items.js';
import { refuseCell } from './level.js';
import type { SnakeContext, SnakeState } from './state.js';

/** A drawn body is `tail`, which the grid holds at no other time, until a snake takes it up. */
const TILES = { '#': 'wall', '*': 'food', x: 'poison', o: 'tail', '@': 'underHead' } as const;

/** Puts a level's tiles on the grid, and returns the cells of its heads. */
export function drawLevel(state: SnakeState, { grid, options }: SnakeContext): Point[] {
  const found: Record<string, Point[]> = {};
  options.level.split('\n').forEach((line, y) => {
    [...line].forEach((glyph, x) => {
      if (glyph === '.') return;
      grid.set(x, y, TILES[glyph as keyof typeof TILES]);
      if (glyph === 'x') state.poisons++;
      else if (glyph !== '#' && glyph !== 'o') {
        found[glyph] ??= [];
        found[glyph].push({ x, y });
      }
    });
  });
  const { '*': foods = [], ...pairs } = found;
  state.foods = foods;
  for (const [glyph, cells] of Object.entries(pairs)) {
    if (cells[2]) refuseCell(cells[2], `there is a third ${glyph}`);
    if (glyph === '@') continue;
    if (!cells[1]) refuseCell(cells[0]!, `portal ${glyph} has no partner`);
    for (const { x, y } of cells) grid.set(x, y, nextPortalTile(state));
    state.portals = [...state.portals, ...cells];
  }
  return found['@'] ?? [];
}

/** Fills the cells that no snake can reach, so that food never lands there and a snake can win. */
export function closeUnreachable({ snakes, portals }: SnakeState, context: SnakeContext): void {
  const { grid, options } = context;
  const { columns, rows } = options;
  const reached = new Uint8Array(columns * rows);
  const stack = snakes.map(({ head }) => head);
  for (let cell = stack.pop(); cell; cell = stack.pop()) {
    for (const to of DIRECTIONS) {
      const next = neighbour(options, cell, to, portals);
      const { x, y } = next;
      if (!grid.has(x, y) || reached[y * columns + x]) continue;
      reached[y * columns + x] = 1;
      if (grid.get(x, y) !== 'wall') stack.push(next);
    }
  }
  reached.forEach((isReached, index) => {
    const [x, y] = [index % columns, Math.floor(index / columns)];
    const tile = grid.get(x, y);
    if (tile === 'tail') refuseCell({ x, y }, 'this o is not in one line with a head');
    if (isReached) return;
    if (tile === 'food') refuseCell({ x, y }, 'no snake can reach this food');
    if (!tile) grid.set(x, y, 'unreachable');
  });
}
