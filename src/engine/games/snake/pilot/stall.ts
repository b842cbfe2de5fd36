import { Flood, movesFrom, type Limits } from './flood.js';
import { best, type Path } from './path.js';
import type { Skill } from './strengths.js';
import { POISON, type Survey } from './survey.js';
import { prospect } from './wayOut.js';

/** One tick in this many follows a whim, which breaks a circle that would never end. */
const WHIM_EVERY = 8;

/** Above any figure that `prospect` gives, so that a merit always outweighs one. */
const MERIT = 2 ** 32;

/** With nothing safe to eat: the move that keeps a way out, and wins the most time or ground. */
export function stall(survey: Survey, moves: Path[], skill: Skill, claims: Limits['claims']) {
  const contested = { cells: skill.foresight, claims };
  const whim = moves[survey.whim(WHIM_EVERY * moves.length)];
  return best(moves, (move) => {
    const { hasWayOut, slack } = prospect(survey, move, { cells: skill.caution, eatsPoison: true });
    const merits = [
      hasWayOut,
      claims?.get(move.cell)?.moves !== 1,
      claims && prospect(survey, move, contested).hasWayOut,
      survey.rank(move.cell) !== POISON,
      hasWayOut && !claims && move === whim,
    ];
    const grade = merits.reduce((sum, merit) => 2 * sum + (merit ? 1 : 0), 0);
    const gain =
      claims && hasWayOut ? new Flood(survey, move, contested).fill().paths.length : slack;
    // Of equals, the tightest: hugging a wall or the body leaves the room in one piece.
    return grade * MERIT + gain - movesFrom(survey, move).length / 4;
  });
}
