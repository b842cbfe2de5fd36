// How many players of a leaderboard have each score, and each band of scores. A rank is the sum of
// a few hundred such tallies, however many players are ahead.
import type { Context } from './context.js';

/** How many scores a band spans. Stored tallies depend on it. */
const BAND = 128;

const bandOf = (score: number) => Math.floor(score / BAND) * BAND;

const talliesOf = ({ db, config }: Context, period: string, width: number) =>
  db
    .selectFrom('arcade_tallies')
    .select(({ fn }) => fn.sum('players').as('players'))
    .where('contest', '=', config.id)
    .where('period', '=', period)
    .where('width', '=', width);

async function total(tallies: ReturnType<typeof talliesOf>): Promise<number> {
  const sums = await tallies.execute();
  return sums.reduce((sum, { players }) => sum + Number(players), 0);
}

/** How many players are on a leaderboard. */
export const countAll = (context: Context, period: string) =>
  total(talliesOf(context, period, BAND));

/** How many have exactly this score. */
export const countAt = (context: Context, period: string, score: number) =>
  total(talliesOf(context, period, 0).where('score', '=', score));

/** How many have a higher one. */
export function countAbove(context: Context, period: string, score: number) {
  const nextBand = bandOf(score) + BAND;
  const inBand = talliesOf(context, period, 0)
    .where('score', '>', score)
    .where('score', '<', nextBand);
  return total(inBand.unionAll(talliesOf(context, period, BAND).where('score', '>=', nextBand)));
}

/** Moves one player from a score to another. Without one of them, the player joins or leaves. */
export async function moveTally(context: Context, period: string, from?: number, to?: number) {
  const move = (width: number, left?: number, joined?: number) => {
    if (left === joined) return [];
    const change = (score: number | undefined, players: number) =>
      score === undefined ? [] : [{ contest: context.config.id, period, width, score, players }];
    // All transactions lock tallies in the same order, so that no two wait for each other.
    return [...change(left, -1), ...change(joined, 1)].sort((a, b) => a.score - b.score);
  };
  const [fromBand, toBand] = [from, to].map((score) => score && bandOf(score));
  const changes = [...move(0, from, to), ...move(BAND, fromBand, toBand)];
  if (!changes.length) return;
  await context.db
    .insertInto('arcade_tallies')
    .values(changes)
    .onConflict((conflict) =>
      conflict.columns(['contest', 'period', 'width', 'score']).doUpdateSet(({ eb, ref }) => ({
        players: eb('arcade_tallies.players', '+', ref('excluded.players')),
      })),
    )
    .execute();
}
