import { COMPASS, DIRECTIONS, type Direction, type Point } from '../../core/directions.js';
import { refuse } from '../../core/refuse.js';
import { extendHead, neighbour, retractTail, swapEnds } from './body.js';
import { beside, isFree, opposite } from './cells.js';
import { placePortalPair, restock } from './items.js';
import { refuseCell } from './level.js';
import { longest } from './rules.js';
import type { Snake, SnakeContext, SnakeState } from './state.js';
import { closeUnreachable, drawLevel } from './terrain.js';

/** Adds the heads that a level leaves out. A rival starts where a half turn of the board puts it. */
function placeHeads(heads: Point[], { grid, options }: SnakeContext): void {
  const { columns, rows, players } = options;
  while (heads.length < players) {
    const [first] = heads;
    const head = first
      ? { x: columns - 1 - first.x, y: rows - 1 - first.y }
      : { x: columns >> 1, y: Math.floor((rows * players) / (players + 1)) };
    if (!isFree(grid, head)) refuseCell(head, 'no room to start; mark a free cell with @');
    grid.set(head.x, head.y, 'underHead');
    heads.push(head);
  }
}

/** Leads a snake along the body that a level draws, straight on where it can. */
function traceBody(snake: Snake, portals: readonly Point[], context: SnakeContext): void {
  const isDrawn = (to: Direction) => {
    const { x, y } = neighbour(context.options, snake.head, to, portals);
    return context.grid.get(x, y) === 'tail';
  };
  const wayOn = () => [snake.heading, ...DIRECTIONS].find(isDrawn);
  for (let to = wayOn(); to; to = wayOn()) {
    snake.heading = to;
    extendHead(snake, neighbour(context.options, snake.head, to, portals), context);
  }
}

/** Leads a snake to its `length`, folding into the next row or column when it is blocked. */
function foldBody(snake: Snake, context: SnakeContext): void {
  const { grid, options } = context;
  let along = snake.heading;
  const across = COMPASS[along].x ? 'down' : 'right';
  while (snake.length < options.length) {
    snake.heading = along;
    if (!isFree(grid, beside(snake.head, along))) {
      snake.heading = snake.player ? opposite(across) : across;
      along = opposite(along);
    }
    const next = beside(snake.head, snake.heading);
    if (isFree(grid, next)) extendHead(snake, next, context);
    else if (options.fitLength) return;
    else if (options.level) refuseCell(snake.tail, `no room to start at length ${options.length}`);
    else refuse('Option length', options.length, `at most ${snake.length} on this board`);
  }
}

/** Lays a snake by leading it backwards from its head's cell, and then turning it round. */
function laySnake(
  head: Point,
  player: number,
  portals: readonly Point[],
  context: SnakeContext,
): Snake {
  const { heading, players } = context.options;
  const back = player ? heading : opposite(heading);
  const snake: Snake = {
    player,
    head,
    tail: head,
    heading: back,
    neck: back,
    tailHeading: back,
    length: 1,
    growing: 0,
    score: 0,
  };
  traceBody(snake, portals, context);
  const isDrawn = snake.length > 1;
  if (!isDrawn && player < players) foldBody(snake, context);
  swapEnds(snake, context);
  if (!isDrawn) snake.heading = opposite(back);
  return snake;
}

export function init(context: SnakeContext): SnakeState {
  const { options } = context;
  const state: SnakeState = {
    snakes: [],
    foods: [],
    portals: [],
    poisons: 0,
    eaten: 0,
    fedAt: 0,
    startLength: 0,
    msLeft: options.timeLimit * 1000,
  };
  const heads = drawLevel(state, context);
  const { snakes, portals } = state;
  placeHeads(heads, context);
  snakes.push(...heads.map((head, player) => laySnake(head, player, portals, context)));
  // A level for two also serves one player.
  for (const spare of snakes.splice(options.players)) {
    while (spare.length) retractTail(spare, portals, context);
  }
  state.startLength = longest(snakes);
  if (options.level) closeUnreachable(state, context);
  for (let pair = 0; pair < options.portals; pair++) placePortalPair(state, context);
  restock(state, context);
  if (state.foods.length) return state;
  return options.level
    ? refuseCell(heads[0]!, 'no room to start; leave a free cell for food')
    : refuse('Option length', options.length, 'short enough to leave a cell for food');
}
