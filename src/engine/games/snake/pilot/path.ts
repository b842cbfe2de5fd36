import { FOOD, POISON, type Survey } from './survey.js';

/** A way that the snake could go, told from its last cell back to where the head is now. */
export interface Path {
  readonly cell: number;
  readonly before: Path | undefined;
  readonly moves: number;
  /** How many cells the tail has left by then: every rank up to this one is free. */
  readonly shed: number;
  /** For how many more moves the tail stays. */
  readonly growing: number;
}

/** The path of no moves. */
export const standStill = (survey: Survey): Path => ({
  cell: survey.cellOf(survey.snake.head),
  before: undefined,
  moves: 0,
  shed: 0,
  growing: survey.snake.growing,
});

/** A path with one more move, into a cell of rank `rank`. The tail follows as in the rules. */
export function extend(survey: Survey, before: Path, cell: number, rank: number): Path {
  const { growth, shrink } = survey.frame.options;
  const growing = before.growing + (rank === FOOD ? growth : 0);
  const shed = before.shed + (growing ? 0 : 1) + (rank === POISON ? shrink : 0);
  return { cell, before, moves: before.moves + 1, shed, growing: growing && growing - 1 };
}

/** The rank that a path gives its last cell: ranks go on counting from the head. */
export const rankOf = (survey: Survey, path: Path) => survey.snake.length + path.moves;

/** The start of a path, cut off after so many moves. */
export function cut(path: Path, moves: number): Path {
  while (path.moves > moves) path = path.before!;
  return path;
}

/** The item with the highest score: the first, of equals. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number) {
  let winner: Item | undefined;
  let top = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > top) [winner, top] = [item, value];
  }
  return winner;
}

/** For food that is out of sight: the path that ends nearest to it, as the crow flies. */
export function towardsFood(
  survey: Survey,
  paths: readonly Path[],
  wraps: boolean,
): Path | undefined {
  const { columns, rows } = survey.frame.options;
  const gap = (a: number, b: number, side: number) =>
    wraps ? Math.min(Math.abs(a - b), side - Math.abs(a - b)) : Math.abs(a - b);
  const { foods } = survey.frame.state;
  const { head } = survey.snake;
  const food = best(foods, ({ x, y }) => -gap(x, head.x, columns) - gap(y, head.y, rows));
  if (!food) return undefined;
  return best(paths, ({ cell, moves }) => {
    const { x, y } = survey.pointOf(cell);
    return moves ? -gap(x, food.x, columns) - gap(y, food.y, rows) : -Infinity;
  });
}
