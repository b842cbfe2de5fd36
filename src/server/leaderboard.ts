// Nothing here counts players: each query walks a few rows of an index, or asks the tallies.
import type { LeaderboardRow, Standings } from '../engine/contest/protocol.js';
import type { Context } from './context.js';
import type { Tables } from './database/schema.js';
import { entriesWithPlayers } from './players.js';
import { currentPeriod, isFinal } from './schedule.js';
import { countAbove, countAll, countAt, moveTally } from './tallies.js';

const TOP = 10;
const NEIGHBOURS = 2;

/** Best first, and of equal scores the earlier. */
export const ORDER = ['best.minus_score', 'best.entered_at', 'best.entry'] as const;

/** Unlike a minus sign, this never makes −0. */
export const negate = (score: number) => 0 - score;

/** The rows of a leaderboard. */
export const bestsOf = ({ db, config }: Context, period: string) =>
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

/** The rank that a score has. */
export const rankOf = async (context: Context, period: string, score: number) =>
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

type Place = Pick<Tables['arcade_bests'], 'minus_score' | 'entered_at' | 'entry'>;

/** A leaderboard's rows on one side of a place. */
export const beyond = (context: Context, period: string, side: '<' | '>' | '>=', place: Place) =>
  ordered(context, period, side === '<' ? 'desc' : 'asc').where(({ eb, refTuple, tuple }) =>
    eb(refTuple(...ORDER), side, tuple(place.minus_score, place.entered_at, place.entry)),
  );

async function rowsAround(context: Context, period: string, player: string) {
  const best = await findBest(context, period, player);
  if (!best) return [];
  const ahead = await beyond(context, period, '<', best).limit(NEIGHBOURS).execute();
  const rest = await beyond(context, period, '>=', best)
    .limit(1 + NEIGHBOURS)
    .execute();
  return [...ahead.reverse(), ...rest];
}

/** On a daily seed, the replay of a game that is tapped or has no clock is a solution that anybody can repeat by hand. */
export const hidesReplays = (context: Context, startedAt: number): boolean =>
  context.config.dailySeed &&
  (context.config.isUntimed || !!context.config.game.taps) &&
  !isFinal(context, context.config.calendar.spanAt('daily', startedAt).name);

/** The current leaderboard as a player, or a visitor who is none, may see it. */
export async function standingsFor(
  context: Context,
  player?: string,
  rows = TOP,
): Promise<Standings> {
  const period = currentPeriod(context);
  const top = await ordered(context, period).limit(rows).execute();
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
    replaysHidden: hidesReplays(context, context.now) || undefined,
  };
}

/** Ranks a new entry if it beats the score that its player had. The player must be locked. */
export async function rankEntry(
  context: Context,
  { contest, player, period, id, score, entered_at }: Tables['arcade_entries'],
  before: number | undefined,
): Promise<void> {
  if (before !== undefined && score <= before) return;
  const place = { minus_score: negate(score), entered_at, entry: id };
  await context.db
    .insertInto('arcade_bests')
    .values({ contest, player, period, ...place })
    .onConflict((conflict) => conflict.columns(['contest', 'player', 'period']).doUpdateSet(place))
    .execute();
  await moveTally(context, period, before, score);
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
