import { DIRECTIONS, type Direction } from '../../../core/directions.js';
import { movesFrom } from './flood.js';
import { standStill } from './path.js';
import type { Survey } from './survey.js';

/** Nobody wants to watch a snake go round in circles for longer. */
const PATIENCE_MS = 60_000;

/** The most ticks between two meals. On a large board the way to food may itself be longer. */
const patience = ({ frame, size }: Survey) => Math.max(size, PATIENCE_MS / frame.status.tickMs);

/** The ticks that are left for the next meal. */
export const ticksToEat = (survey: Survey): number =>
  patience(survey) - (survey.frame.tick - survey.frame.state.fedAt);

/** Whether the snake has stalled for so long that it takes any meal, safe or not. */
export const isStarving = (survey: Survey): boolean => ticksToEat(survey) < patience(survey) / 3;

/** Whether it is time to end the game, unless a meal is near. A peaceful game cannot be ended. */
export const isSpent = (survey: Survey): boolean =>
  !survey.frame.options.peaceful && ticksToEat(survey) < patience(survey) / 10;

/** A direction that ends the game or, if none does yet, one by whim, which soon leads to one. */
export function crash(survey: Survey): Direction {
  const open = movesFrom(survey, standStill(survey)).map(({ cell }) => cell);
  const ways = DIRECTIONS.filter((to) => to !== survey.snake.neck);
  const isFatal = (to: Direction) => !open.some((cell) => cell === survey.fromHead(to));
  return ways.find(isFatal) ?? ways[survey.whim(ways.length)]!;
}
