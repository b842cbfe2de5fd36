import { Flood, movesFrom, type Limits } from './flood.js';
import { isSpent, isStarving, ticksToEat } from './hunger.js';
import { cut, standStill, towardsFood, type Path } from './path.js';
import { stall } from './stall.js';
import type { Skill } from './strengths.js';
import { BONUS, FOOD, HORIZON, Survey } from './survey.js';
import { prospect } from './wayOut.js';

/** How many meals in a row may turn out to be traps before the snake plays for time. */
const MEALS_TRIED = 3;

/** Where the rival could be, and how soon. */
function rivalClaims({ frame, player }: Survey, cells: number): Limits['claims'] {
  if (frame.state.snakes.length < 2 || !cells) return undefined;
  const rival = new Survey(frame, 1 - player);
  return new Flood(rival, standStill(rival), { cells, eatsPoison: true }).fill().reached;
}

/** Whether a move meets no rival head-on, and leaves a way out. */
const isSafeMove = (survey: Survey, move: Path, limits: Limits) =>
  limits.claims?.get(move.cell)?.moves !== 1 && prospect(survey, move, limits).hasWayOut;

/** A path to the bonus if it will last, or else to the nearest food, that leaves a way out. */
function toMeal(survey: Survey, sight: number, limits: Limits): Path | undefined {
  const { bonus } = survey.frame.state;
  const flood = new Flood(survey, standStill(survey), { ...limits, cells: sight });
  const isSafe = (path: Path) => isStarving(survey) || prospect(survey, path, limits).hasWayOut;
  let tried = 0;
  let food: Path | undefined;
  const treat = flood.find((path) => {
    const rank = survey.rank(path.cell);
    const hopesForBonus = bonus && path.moves <= bonus.ticksLeft;
    if (rank === BONUS && hopesForBonus && isSafe(path)) return true;
    if (rank === FOOD && !food) {
      if (tried < MEALS_TRIED && isSafe(path)) food = path;
      tried++;
    }
    return !!food && !hopesForBonus;
  });
  if (treat && survey.rank(treat.cell) === BONUS) return treat;
  if (food || tried || !flood.isFull) return food;
  const nearer = towardsFood(survey, flood.paths, survey.frame.options.edges === 'wrap');
  return nearer && isSafe(nearer) ? nearer : undefined;
}

/** For a meal that the rival is nearer to, but may not want: a move towards it that risks nothing. */
function contest(survey: Survey, skill: Skill, limits: Limits): Path | undefined {
  const meal = toMeal(survey, skill.caution, { cells: skill.caution });
  const move = meal && cut(meal, 1);
  return move && isSafeMove(survey, move, limits) ? move : undefined;
}

/** The move towards a meal that can still be reached in time, whatever the risk. */
function lastChance(survey: Survey): Path | undefined {
  const meal = toMeal(survey, HORIZON, { cells: 0, eatsPoison: true });
  return meal && meal.moves <= ticksToEat(survey) ? cut(meal, 1) : undefined;
}

/** The next move on any board, with no guarantee: to a meal if that leaves a way out. */
export function roam(survey: Survey, skill: Skill): Path | undefined {
  if (isSpent(survey)) return lastChance(survey);
  const moves = movesFrom(survey, standStill(survey));
  if (moves.length < 2) return moves[0];
  const limits = { cells: skill.caution, claims: rivalClaims(survey, skill.foresight) };
  if (survey.whim(100) < skill.lapses) {
    const ahead = moves.find(({ cell }) => cell === survey.fromHead(survey.snake.heading));
    if (ahead && isSafeMove(survey, ahead, limits)) return ahead;
  }
  let meal = toMeal(survey, isStarving(survey) ? HORIZON : skill.sight, limits);
  if (limits.claims) meal ??= contest(survey, skill, limits);
  // Poison stays until it is eaten, so food behind it would wait for ever.
  else if (survey.frame.state.poisons) {
    meal ??= toMeal(survey, skill.caution, { ...limits, eatsPoison: true });
  }
  if (meal) return cut(meal, 1);
  if (ticksToEat(survey) < 0) return moves[survey.whim(moves.length)];
  return stall(survey, moves, skill, limits.claims);
}
