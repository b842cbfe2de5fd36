import { cut, extend, rankOf, standStill, towardsFood, type Path } from './path.js';
import type { Streets } from './streets.js';
import { BONUS, FOOD, HORIZON, type Survey } from './survey.js';
import { emptyTable, type Table } from './table.js';
import { keepsTour, type Trail } from './tour.js';

/** A path along the streets. */
interface Route {
  path: Path;
  /** How often it had open space beside it. The fewer, the tighter the snake packs itself. */
  forks: number;
  rimRank: number;
}

/** A breadth-first search along the streets, of moves that keep the snake on a tour. */
class RouteSearch implements Trail {
  shed = 0;
  rimRank = 0;
  private readonly routes: Table<Route>;
  private path: Path;

  constructor(
    private readonly survey: Survey,
    private readonly streets: Streets,
  ) {
    this.routes = emptyTable(survey.size);
    this.path = standStill(survey);
  }

  /** A cell's rank once the snake has gone along the path that is being extended. */
  rank(cell: number): number {
    const { survey } = this;
    const visit = this.routes.get(cell)?.path;
    return visit && cut(this.path, visit.moves) === visit
      ? rankOf(survey, visit)
      : survey.rank(cell);
  }

  /** The routes one move longer that are safe, and that no shorter route has beaten to their cell. */
  branches({ path, forks, rimRank }: Route): Route[] {
    const { survey, streets } = this;
    const exits = [streets.rowExit(path.cell), streets.columnExit(path.cell)];
    const isFork = exits.every((exit) => exit && survey.rank(path.cell + exit) <= path.shed + 1);
    const found = [];
    this.path = path;
    this.rimRank = rimRank;
    for (const exit of exits) {
      const cell = path.cell + exit;
      if (!exit || (this.routes.get(cell)?.path.moves ?? Infinity) <= path.moves) continue;
      const longer = extend(survey, path, cell, survey.rank(cell));
      this.shed = longer.shed;
      if (survey.rank(cell) > longer.shed || !keepsTour(streets, this, path.cell, cell)) continue;
      found.push({
        path: longer,
        forks: isFork ? forks + 1 : forks,
        rimRank: streets.isOnRim(cell) ? rankOf(survey, longer) : rimRank,
      });
    }
    return found;
  }

  /** The shortest route to something to eat or, if it is out of sight, one that leads towards it. */
  toFood(start: Route): Path | undefined {
    const { survey, routes } = this;
    const sight = survey.afford(HORIZON);
    const queue = [start];
    routes.set(start.path.cell, start);
    for (const route of queue) {
      const rank = survey.rank(route.path.cell);
      if (rank === FOOD || rank === BONUS) return route.path;
      if (queue.length > sight) break;
      for (const branch of this.branches(route)) {
        const equal = routes.get(branch.path.cell);
        if (equal) {
          if (branch.forks < equal.forks) Object.assign(equal, branch);
        } else {
          queue.push(branch);
          routes.set(branch.path.cell, branch);
        }
      }
    }
    const paths = queue.map(({ path }) => path);
    return queue.length > sight ? towardsFood(survey, paths, false) : undefined;
  }
}

/** The next move along the streets. A snake that is on a tour always has one, and stays on a tour. */
export function drive(survey: Survey, streets: Streets): Path | undefined {
  const search = new RouteSearch(survey, streets);
  const rimRank = streets.highestOnRim((cell) => survey.rank(cell));
  const start = { path: standStill(survey), forks: 0, rimRank };
  const moves = search.branches(start);
  if (moves.length < 2) return moves[0]?.path;
  const route = search.toFood(start);
  // With no route yet, a whim keeps the snake from going round the same circle for ever.
  return route ? cut(route, 1) : moves[survey.whim(2)]!.path;
}
