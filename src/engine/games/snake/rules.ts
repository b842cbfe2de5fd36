import { COMPASS, type Direction, type Point } from '../../core/directions.js';
import { CELL } from '../../core/frame.js';
import { extendHead, neighbour, retractTail, swapEnds } from './body.js';
import type { SnakeOptions } from './options.js';
import type { Snake, SnakeContext, SnakeState } from './state.js';

const isAt = (a: Point, b: Point) => a.x === b.x && a.y === b.y;
const centreOf = ({ x, y }: Point) => ({ x: (x + 0.5) * CELL, y: (y + 0.5) * CELL });
const facesNeck = (snake: Snake, to: Direction) =>
  snake.length > 1 && to === COMPASS[snake.heading].opposite;

/** Whether a direction would change nothing. */
export const isIdleTurn = (snake: Snake, to: Direction, options: SnakeOptions) =>
  to === snake.heading || (facesNeck(snake, to) && !options.reversible);

function turn(snake: Snake, context: SnakeContext): void {
  const to = context.input.pressed.find((to) => !isIdleTurn(snake, to, context.options));
  if (!to) return;
  if (facesNeck(snake, to)) swapEnds(snake, context);
  else snake.heading = to;
}

export function placeFood(state: SnakeState, { grid, random, options }: SnakeContext): void {
  const cell = grid.pickFree(random, options.foodMargin) ?? grid.pickFree(random);
  if (!cell) return;
  grid.set(cell.x, cell.y, 'food');
  state.foods.push(cell);
}

export function step(state: SnakeState, context: SnakeContext): void {
  const { grid, options, emit } = context;
  const snake = state.snakes[0]!;
  turn(snake, context);
  const next = neighbour(options, snake.head, snake.heading);
  const tile = grid.get(next.x, next.y);
  if (!grid.has(next.x, next.y) || (tile && tile !== 'food' && !isAt(next, snake.tail))) {
    state.outcome = 'lost';
    emit('die', { player: 0, ...centreOf(snake.head) });
    return;
  }
  if (tile !== 'food') retractTail(snake, context);
  extendHead(snake, context);
  if (tile !== 'food') return;
  snake.score += options.points;
  emit('eat', { player: 0, points: options.points, ...centreOf(next) });
  state.foods = state.foods.filter((food) => !isAt(food, next));
  placeFood(state, context);
  if (!state.foods.length || (options.goal && snake.score >= options.goal)) {
    state.outcome = 'won';
    emit('win', { player: 0 });
  }
}
