import { extend, rankOf, type Path } from './path.js';
import { POISON, SOLID, type Survey } from './survey.js';
import { emptyTable, type Table } from './table.js';

/** What holds a flood back. */
export interface Limits {
  /** The most cells to visit. */
  cells: number;
  /** The rival's path to each cell near it. A cell is shut if the rival could be there as soon. */
  claims?: Table<Path>;
  /** Whether to go through poison that would not kill. */
  eatsPoison?: boolean;
}

/** A breadth-first search in all four directions, which knows when the tail frees each cell. */
export class Flood {
  /** The shortest path to each cell so far, nearest first, and the same by cell. */
  readonly paths: Path[];
  readonly reached: Table<Path>;
  /** Whether two paths have met, so that there is room to turn round. */
  hasLoop = false;
  /** The lowest rank of the snake's cells that were in the way. The tail frees it first. */
  door = SOLID;
  private readonly laid: Table<number>;

  /** Spreads from the end of `start`, as if the snake had gone that way. */
  constructor(
    private readonly survey: Survey,
    start: Path,
    private readonly limits: Limits,
  ) {
    this.paths = [start];
    this.reached = emptyTable(survey.size);
    this.reached.set(start.cell, start);
    this.laid = emptyTable(survey.size);
    for (let path = start; path.before; path = path.before) {
      this.laid.set(path.cell, rankOf(survey, path));
    }
  }

  rank(cell: number): number {
    return this.laid.get(cell) ?? this.survey.rank(cell);
  }

  /** Whether the search was cut short by its limit. */
  get isFull(): boolean {
    return this.paths.length > this.survey.afford(this.limits.cells);
  }

  /** Spreads until a path is wanted, and returns it. */
  find(isWanted: (path: Path) => boolean): Path | undefined {
    for (const path of this.paths) {
      if (path !== this.paths[0] && isWanted(path)) return path;
      if (!this.isFull) this.branch(path);
    }
    return undefined;
  }

  /** Spreads as far as it can. */
  fill(): this {
    this.find(() => false);
    return this;
  }

  /** Adds the paths one move longer, into cells that are open by then and not yet reached. */
  branch(path: Path): void {
    const { survey, limits } = this;
    const { snake, frame } = survey;
    const length = rankOf(survey, path) - path.shed;
    const neck = path.before?.cell ?? survey.fromHead(snake.neck);
    const mayEatPoison = limits.eatsPoison && length > frame.options.shrink;
    for (let side = 0; side < 4; side++) {
      const cell = survey.next(path.cell, side);
      if (cell === undefined || (cell === neck && length > 1)) continue;
      if (this.reached.get(cell)) {
        this.hasLoop = true;
        continue;
      }
      const rank = this.rank(cell);
      const longer = extend(survey, path, cell, rank);
      const isClaimed = (limits.claims?.get(cell)?.moves ?? SOLID) <= longer.moves;
      if (rank > longer.shed) this.door = Math.min(this.door, rank);
      else if (!isClaimed && (rank !== POISON || mayEatPoison)) {
        this.paths.push(longer);
        this.reached.set(cell, longer);
      }
    }
  }
}

/** The moves that do not end the game at once, from the end of a path. */
export function movesFrom(survey: Survey, path: Path): Path[] {
  const flood = new Flood(survey, path, { cells: 0, eatsPoison: true });
  flood.branch(path);
  return flood.paths.slice(1);
}
