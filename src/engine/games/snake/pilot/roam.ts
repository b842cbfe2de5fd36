import { Flood, type Claims, type Limits } from './flood.js';
import { best, cut, standStill, towardsFood, type Path } from './path.js';
import type { Skill } from './strengths.js';
import { BONUS, FOOD, POISON, Survey } from './survey.js';
import { prospect } from './wayOut.js';

/** How many meals in a row may turn out to be traps before the snake plays for time. */
const MEALS_TRIED = 3;

/** Where the rival could be, and how soon. */
function rivalClaims({ frame, player }: Survey, cells: number): Claims | undefined {
  if (frame.state.snakes.length < 2 || !cells) return undefined;
  const rival = new Survey(frame, 1 - player);
  const flood = new Flood(rival, standStill(rival), { cells, eatsPoison: true });
  flood.find(() => false);
  return flood.reached;
}

/** A path to the bonus if it will last, or else to the nearest food, that leaves a way out. */
function toMeal(survey: Survey, sight: number, limits: Limits): Path | undefined {
  const { bonus } = survey.frame.state;
  const flood = new Flood(survey, standStill(survey), { ...limits, cells: sight });
  const isSafe = (path: Path) => prospect(survey, path, limits).hasWayOut;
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
  const nearer = towardsFood(survey, flood.paths);
  return nearer && isSafe(nearer) ? nearer : undefined;
}

/** With nothing safe to eat: the move that keeps a way out and wins the most time or ground. */
function playForTime(survey: Survey, moves: Path[], { cells, claims }: Limits): Path | undefined {
  const ground = (move: Path) => {
    const flood = new Flood(survey, move, { cells, claims });
    flood.find(() => false);
    return flood.paths.length;
  };
  // The long way round packs the body, and a whim now and then breaks a circle with no end.
  const whim = moves[survey.whim(8 * moves.length)];
  return best(moves, (move) => {
    const { hasWayOut, room } = prospect(survey, move, { cells, eatsPoison: true });
    const merits = [
      hasWayOut,
      claims?.[move.cell]?.moves !== 1,
      claims && prospect(survey, move, { cells, claims }).hasWayOut,
      survey.rank(move.cell) !== POISON,
      hasWayOut && !claims && move === whim,
    ];
    const grade = merits.reduce((sum, merit) => 2 * sum + (merit ? 1 : 0), 0);
    return grade * 2 * cells + (claims && hasWayOut ? ground(move) : room);
  });
}

/** The next move on any board, with no guarantee: to a meal if that leaves a way out. */
export function roam(survey: Survey, skill: Skill): Path | undefined {
  const { snake, frame } = survey;
  const start = standStill(survey);
  const moves = new Flood(survey, start, { cells: 0, eatsPoison: true }).branches(start);
  if (moves.length < 2) return moves[0];
  const limits = { cells: skill.caution, claims: rivalClaims(survey, skill.foresight) };
  if (survey.whim(100) < skill.lapses) {
    const ahead = moves.find(({ cell }) => cell === survey.next(start.cell, snake.heading));
    if (ahead && !limits.claims?.[ahead.cell] && prospect(survey, ahead, limits).hasWayOut)
      return ahead;
  }
  let meal = toMeal(survey, skill.sight, limits);
  // Poison stays until it is eaten, so food behind it would wait for ever.
  if (!meal && frame.state.poisons && !limits.claims) {
    meal = toMeal(survey, skill.caution, { ...limits, eatsPoison: true });
  }
  return meal ? cut(meal, 1) : playForTime(survey, moves, limits);
}
