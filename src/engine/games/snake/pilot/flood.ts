import { DIRECTIONS } from '../../../core/directions.js';
import { extend, rankOf, type Path } from './path.js';
import { POISON, SOLID, type Survey } from './survey.js';

/** For each cell near a rival, the path by which it would get there. */
export type Claims = readonly (Path | undefined)[];

export interface Limits {
  /** The most cells to visit. */
  cells: number;
  /** Cells are shut that the rival could reach as soon. */
  claims?: Claims;
  /** Whether to go through poison that would not kill. */
  eatsPoison?: boolean;
}

/** A breadth-first search in all four directions, which knows when the tail frees each cell. */
export class Flood {
  /** The shortest path to each cell so far, nearest first, and the same by cell. */
  readonly paths: Path[];
  readonly reached: (Path | undefined)[];
  /** Whether two paths have met, so that there is room to turn round. */
  hasLoop = false;
  private readonly laid: (number | undefined)[];

  /** Spreads from the end of `start`, as if the snake had gone that way. */
  constructor(
    private readonly survey: Survey,
    start: Path,
    private readonly limits: Limits,
  ) {
    this.paths = [start];
    this.reached = survey.table();
    this.reached[start.cell] = start;
    this.laid = survey.table();
    for (let path = start; path.before; path = path.before) {
      this.laid[path.cell] ??= rankOf(survey, path);
    }
  }

  rank(cell: number): number {
    return this.laid[cell] ?? this.survey.rank(cell);
  }

  /** Whether the search was cut short by its limit. */
  get isFull(): boolean {
    return this.paths.length > this.limits.cells;
  }

  /** Spreads until a path is wanted, and returns it. */
  find(isWanted: (path: Path) => boolean): Path | undefined {
    for (const path of this.paths) {
      if (path !== this.paths[0] && isWanted(path)) return path;
      if (this.isFull) continue;
      for (const branch of this.branches(path))
        this.paths.push((this.reached[branch.cell] = branch));
    }
    return undefined;
  }

  /** The paths one move longer, into cells that are open by then and not yet reached. */
  branches(path: Path): Path[] {
    const { survey, limits } = this;
    const { snake, frame } = survey;
    const length = rankOf(survey, path) - path.shed;
    const neck = path.before?.cell ?? survey.next(path.cell, snake.neck);
    const found = [];
    for (const to of DIRECTIONS) {
      const cell = survey.next(path.cell, to);
      if (cell === undefined || (cell === neck && length > 1)) continue;
      if (this.reached[cell]) {
        this.hasLoop = true;
        continue;
      }
      const rank = this.rank(cell);
      if (rank === SOLID) continue;
      const longer = extend(survey, path, cell, rank);
      if (rank > longer.shed || (limits.claims?.[cell]?.moves ?? Infinity) <= longer.moves)
        continue;
      // Poison takes effect after the move, so it frees no cell in time for this one.
      if (rank !== POISON || (limits.eatsPoison && length > frame.options.shrink))
        found.push(longer);
    }
    return found;
  }
}
