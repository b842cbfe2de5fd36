import { Flood, movesFrom, type Limits } from './flood.js';
import { cut, standStill, towardsFood, type Path } from './path.js';
import { stall } from './stall.js';
import type { Skill } from './strengths.js';
import { BONUS, FOOD, Survey } from './survey.js';
import { prospect } from './wayOut.js';

/** How many meals in a row may turn out to be traps before the snake plays for time. */
const MEALS_TRIED = 3;

/** The ticks that a snake waits for a safe meal, beyond a lap of the board for each one eaten. */
const PATIENCE = 10_000;

/** Whether the snake has stalled for so long that it drops its caution, so that the game ends. */
const isStarving = ({ frame, size }: Survey) => frame.tick > PATIENCE + size * frame.state.eaten;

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
    if (rank === FOOD && !food && tried++ < MEALS_TRIED && isSafe(path)) food = path;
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

/** The next move on any board, with no guarantee: to a meal if that leaves a way out. */
export function roam(survey: Survey, skill: Skill): Path | undefined {
  const moves = movesFrom(survey, standStill(survey));
  if (moves.length < 2) return moves[0];
  const limits = { cells: skill.caution, claims: rivalClaims(survey, skill.foresight) };
  if (survey.whim(100) < skill.lapses) {
    const ahead = moves.find(({ cell }) => cell === survey.fromHead(survey.snake.heading));
    if (ahead && isSafeMove(survey, ahead, limits)) return ahead;
  }
  let meal = toMeal(survey, skill.sight, limits);
  if (limits.claims) meal ??= contest(survey, skill, limits);
  // Poison stays until it is eaten, so food behind it would wait for ever.
  else if (survey.frame.state.poisons)
    meal ??= toMeal(survey, skill.caution, { ...limits, eatsPoison: true });
  if (meal) return cut(meal, 1);
  if (isStarving(survey)) return moves[survey.whim(moves.length)];
  return stall(survey, moves, skill, limits.claims);
}
