// Nothing here counts players: each query walks a few rows of an index, or asks the tallies.
import type { LeaderboardRow, Standings } from '../engine/contest/protocol.js';
import type { Context } from './context.js';
import { entriesWithPlayers } from './players.js';
import { currentPeriod } from './rules.js';
import { countAbove, countAll, countAt, moveTally } from './tallies.js';

const TOP = 10;
const NEIGHBOURS = 2;

/** Best first, and of equal scores the earlier. */
const ORDER = ['best.minus_score', 'best.entered_at', 'best.entry'] as const;

/** Unlike a minus sign, this never makes −0. */
const negate = (score: number) => 0 - score;

const bestsOf = ({ db, config }: Context, period: string) =>
  db
    .selectFrom('arcade_bests as best')
    .where('best.contest', '=', config.id)
    .where('best.period', '=', period);

/** A leaderboard with its players' names, from the first or from the last. */
export function ordered(context: Context, period: string, direction: 'asc' | 'desc' = 'asc') {
  const rows = bestsOf(context, period)
    .select([...ORDER, 'best.player'])
    .select(({ selectFrom }) =>
      selectFrom('arcade_players as owner')
        .select('name')
        .whereRef('owner.contest', '=', 'best.contest')
        .whereRef('owner.player', '=', 'best.player')
        .as('name'),
    );
  return ORDER.reduce((query, column) => query.orderBy(column, direction), rows);
}

const findBest = (context: Context, period: string, player: string) =>
  bestsOf(context, period).select(ORDER).where('player', '=', player).executeTakeFirst();

const rankOf = async (context: Context, period: string, score: number) =>
  1 + (await countAbove(context, period, score));

/** Gives neighbouring rows of a leaderboard their scores and ranks. */
export async function withRanks<Row extends { minus_score: number }>(
  context: Context,
  period: string,
  rows: Row[],
): Promise<(Row & { score: number; rank: number })[]> {
  const [first] = rows;
  if (!first) return [];
  const highest = negate(first.minus_score);
  const firstRank = await rankOf(context, period, highest);
  // The rows may begin in the middle of a tie. Below it, every player who is ahead is among them.
  const tied = await countAt(context, period, highest);
  let next = firstRank + tied;
  let last = { score: highest, rank: firstRank };
  return rows.map((row) => {
    const score = negate(row.minus_score);
    if (score !== last.score) last = { score, rank: next };
    if (score !== highest) next++;
    return { ...row, ...last };
  });
}

/** A player's best on the current leaderboard, and its rank. */
export async function placeOf(context: Context, player: string) {
  const period = currentPeriod(context);
  const row = await findBest(context, period, player);
  if (!row) return {};
  const best = negate(row.minus_score);
  return { best, rank: await rankOf(context, period, best) };
}

async function rowsAround(context: Context, period: string, player: string) {
  const best = await findBest(context, period, player);
  if (!best) return [];
  const from = (direction: 'asc' | 'desc', side: '<' | '>=', count: number) =>
    ordered(context, period, direction)
      .where(({ eb, refTuple, tuple }) =>
        eb(refTuple(...ORDER), side, tuple(best.minus_score, best.entered_at, best.entry)),
      )
      .limit(count)
      .execute();
  const ahead = await from('desc', '<', NEIGHBOURS);
  return [...ahead.reverse(), ...(await from('asc', '>=', 1 + NEIGHBOURS))];
}

/** The current leaderboard as a player, or a visitor who is none, may see it. */
export async function standingsFor(context: Context, player?: string): Promise<Standings> {
  const period = currentPeriod(context);
  const top = await ordered(context, period).limit(TOP).execute();
  const near = player === undefined ? [] : await rowsAround(context, period, player);
  const around = near.filter((row) => !top.some(({ entry }) => entry === row.entry));

  const shown = async (rows: typeof top): Promise<LeaderboardRow[]> =>
    (await withRanks(context, period, rows)).map((row) => ({
      entry: row.entry,
      rank: row.rank,
      name: row.name ?? undefined,
      score: row.score,
      me: row.player === player,
    }));
  return {
    players: await countAll(context, period),
    top: await shown(top),
    around: await shown(around),
  };
}

/** Makes a player's row of a leaderboard agree with their entries. The player must be locked. */
export async function rankAgain(context: Context, player: string, period: string): Promise<void> {
  const { db, config } = context;
  const bestEntry = entriesWithPlayers(context)
    .select(['entry.contest', 'entry.player', 'period', 'id', 'entered_at'])
    .select((row) => row(row.lit<number>(0), '-', row.ref('score')).as('minus_score'))
    .where((is) => is.and({ 'entry.player': player, period, hidden: 0, late: 0, banned: 0 }))
    .orderBy('score', 'desc')
    .orderBy('entered_at')
    .limit(1);

  const before = await db
    .deleteFrom('arcade_bests')
    .where((is) => is.and({ contest: config.id, player, period }))
    .returning('minus_score')
    .executeTakeFirst();
  const after = await db
    .insertInto('arcade_bests')
    .columns(['contest', 'player', 'period', 'entry', 'entered_at', 'minus_score'])
    .expression(bestEntry)
    .returning('minus_score')
    .executeTakeFirst();
  const [from, to] = [before, after].map((row) => row && negate(row.minus_score));
  await moveTally(context, period, from, to);
}
