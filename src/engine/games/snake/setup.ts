import { COMPASS, type Direction } from '../../core/directions.js';
import { refuse } from '../../core/refuse.js';
import { placeFood } from './rules.js';
import type { Snake, SnakeContext, SnakeState } from './state.js';

/** Lays a snake back from its head, folding into the rows below when it meets an edge. */
function laySnake({ grid, options }: SnakeContext): Snake {
  const { columns, rows, length, heading } = options;
  const head = { x: columns >> 1, y: rows >> 1 };
  let { x, y } = head;
  let along: Direction = COMPASS[heading].opposite;
  let tailHeading = heading;
  grid.set(x, y, 'underHead');
  for (let laid = 1; laid < length; laid++) {
    let to = along;
    if (!grid.has(x + COMPASS[to].x, y + COMPASS[to].y)) {
      to = COMPASS[along].x ? 'down' : 'right';
      along = COMPASS[along].opposite;
    }
    grid.set(x, y, grid.get(x, y), grid.links(x, y) | COMPASS[to].link);
    x += COMPASS[to].x;
    y += COMPASS[to].y;
    if (!grid.has(x, y)) refuse('Option length', length, `at most ${laid} on this board`);
    tailHeading = COMPASS[to].opposite;
    grid.set(x, y, 'body', COMPASS[tailHeading].link);
  }
  return { head, tail: { x, y }, heading, tailHeading, length, score: 0 };
}

export function init(context: SnakeContext): SnakeState {
  const state: SnakeState = { snakes: [laySnake(context)], foods: [] };
  placeFood(state, context);
  return state;
}
