import { Flood, type Limits } from './flood.js';
import { rankOf, type Path } from './path.js';
import type { Survey } from './survey.js';

/** What awaits the snake at the end of a path. */
export interface Prospect {
  /** Whether it can go on from there: after its own tail, or into more room than it needs. */
  hasWayOut: boolean;
  /**
   * With a way out, the moves until it would meet its tail. With none, its room less the moves
   * until the tail opens that room: above 0, it may yet wait it out.
   */
  slack: number;
}

/** Looks for a way out from the end of a path. */
export function prospect(survey: Survey, path: Path, limits: Limits): Prospect {
  const flood = new Flood(survey, path, limits);
  // A head that enters a cell which the tail has left can follow the old body round for ever.
  const chase = flood.find(({ cell, shed, growing }) => {
    const rank = flood.rank(cell);
    return rank > 0 && rank <= shed - growing;
  });
  if (chase) return { hasWayOut: true, slack: chase.moves };
  const room = flood.paths.length;
  const length = rankOf(survey, path) - path.shed + path.growing;
  const hasWayOut = flood.isFull || (flood.hasLoop && room > 2 * length);
  return { hasWayOut, slack: hasWayOut ? room : room - (flood.door - path.shed) };
}
