import { retractTail } from './body.js';
import { centreOf, isAt } from './cells.js';
import { ageBonus, countFood, restock } from './items.js';
import { findCollisions, isBoxedIn, makeMoves, plan, turn, type Move } from './moves.js';
import type { SnakeOptions } from './options.js';
import type { Snake, SnakeContext, SnakeState } from './state.js';

export const longest = (snakes: Snake[]) =>
  snakes.reduce((most, { length }) => Math.max(most, length), 0);

/** The time until the next move, which `speedUp` shortens as the longest snake grows. */
export function tickMsOf(state: SnakeState, { tickMs, speedUp, minTickMs }: SnakeOptions): number {
  if (!speedUp) return tickMs;
  const percent = 100 + speedUp * Math.max(0, longest(state.snakes) - state.startLength);
  return Math.min(tickMs, Math.max(minTickMs, (tickMs * 100) / percent));
}

/** Rounds first, because a sum of fractional ticks can miss 0 by a hair. */
export const secondsLeft = ({ msLeft }: SnakeState) => Math.ceil(Math.round(msLeft) / 1000);

/** Takes cells off a snake's tail, but never its last. */
function shed(cells: number, snake: Snake, state: SnakeState, context: SnakeContext): void {
  for (let left = cells; left && snake.length > 1; left--) {
    retractTail(snake, state.portals, context);
  }
}

/** Gives a snake what its head has reached. Returns whether that was anything. */
function eat(move: Move, state: SnakeState, context: SnakeContext): boolean {
  const { snake, next, tile } = move;
  const { options } = context;
  let points;
  if (tile === 'food') {
    points = options.points;
    state.foods = state.foods.filter((food) => !isAt(food, next));
  } else if (tile === 'bonus') {
    points = Math.ceil((options.bonusPoints * state.bonus!.ticksLeft) / options.bonusTicks);
    state.bonus = undefined;
  } else if (tile === 'poison') {
    move.crashed = snake.length <= options.shrink;
    shed(options.shrink, snake, state, context);
    state.poisons--;
  } else return false;
  snake.score += points ?? 0;
  context.emit(tile === 'food' ? 'eat' : tile, { player: snake.player, points, ...centreOf(next) });
  return true;
}

/** One winner wins, and two draw. With none, one player has lost and two have drawn. */
function finish(winners: Snake[], state: SnakeState, { emit, options }: SnakeContext): void {
  const won = winners.length === 1;
  const withoutWinner = options.players > 1 ? 'draw' : 'lost';
  state.outcome = won ? 'won' : withoutWinner;
  state.winners = won ? [winners[0]!.player] : [];
  if (won) emit('win', { player: winners[0]!.player });
}

/** Ends the game on a death, a full board, the goal or the time limit. */
function judge(moves: Move[], state: SnakeState, context: SnakeContext): void {
  const { goal, timeLimit, peaceful, players } = context.options;
  const { snakes, foods } = state;
  if (!peaceful && moves.some(({ crashed }) => crashed)) {
    const alive = [];
    for (const { snake, crashed } of moves) {
      if (crashed) context.emit('die', { player: snake.player, ...centreOf(snake.head) });
      else alive.push(snake);
    }
    return finish(alive, state, context);
  }
  const isDone = !foods.length || (goal && snakes.some(({ score }) => score >= goal));
  if (isDone || (timeLimit && !secondsLeft(state))) {
    const leaders = snakes.filter((snake) => snakes.every(({ score }) => score <= snake.score));
    finish(isDone || !goal || players > 1 ? leaders : [], state, context);
  }
}

export function step(state: SnakeState, context: SnakeContext): void {
  const { options } = context;
  if (options.timeLimit) state.msLeft = Math.max(0, state.msLeft - tickMsOf(state, options));
  for (const snake of state.snakes) turn(snake, context);
  const moves = state.snakes.map((snake) => plan(snake, state, context));
  findCollisions(moves, context);
  makeMoves(moves, state, context);
  if (options.peaceful) {
    // A snake that could only wait for ever gives up its tail, a cell a tick, until a way opens.
    const stuck = moves.filter(({ snake, moved }) => !moved && isBoxedIn(snake, state, context));
    for (const { snake } of stuck) shed(1, snake, state, context);
  }
  let hasEaten = false;
  for (const move of moves) if (move.moved && eat(move, state, context)) hasEaten = true;
  ageBonus(state, context);
  if (hasEaten) restock(state, context);
  for (const { moved, tile } of moves) if (moved && tile === 'food') countFood(state, context);
  judge(moves, state, context);
}
