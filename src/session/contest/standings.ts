import type { Standings } from '../../engine/contest/protocol.js';

/** How many of the first rows are shown unless a page asks for another number. */
export const DEFAULT_ROWS = 10;

/** How many rows are shown on either side of the player's own. */
const NEIGHBOURS = 2;

/** The standings with only so many first rows. A page reads as many as its longest leaderboard has. */
export function withRows(standings: Standings, rows: number): Standings {
  if (standings.top.length <= rows) return standings;
  const all = [...standings.top, ...standings.around];
  const own = all.findIndex(({ me }) => me);
  const around = own < 0 ? [] : all.slice(Math.max(rows, own - NEIGHBOURS), own + NEIGHBOURS + 1);
  return { ...standings, top: all.slice(0, rows), around };
}

/** The standings as anybody sees them, with no row as their own. */
export const forOnlookers = (standings: Standings): Standings => ({
  ...standings,
  top: standings.top.map((row) => ({ ...row, me: false })),
  around: [],
});
