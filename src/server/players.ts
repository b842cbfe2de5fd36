import type { Context } from './context.js';
import type { Tables } from './database/schema.js';
import { Refusal } from './refusal.js';

/** Who sent a request. Only the site's sign-in gives a `name`. */
export interface Player {
  id: string;
  name?: string;
}

type PlayerRow = Tables['arcade_players'];

/** What is stored of a player, if anything. */
export const findPlayer = ({ db, config }: Context, player: string) =>
  db
    .selectFrom('arcade_players')
    .select(['name', 'banned'])
    .where('contest', '=', config.id)
    .where('player', '=', player)
    .executeTakeFirst();

/** The contest's entries, each beside its player's name and ban. */
export const entriesWithPlayers = ({ db, config }: Context) =>
  db
    .selectFrom('arcade_entries as entry')
    .innerJoin('arcade_players as owner', (join) =>
      join.onRef('owner.contest', '=', 'entry.contest').onRef('owner.player', '=', 'entry.player'),
    )
    .where('entry.contest', '=', config.id);

/**
 * Stores a player with some changes, and does `work` in the same transaction. The write locks the
 * player's row, so that no two requests change one player's records at once, on any server.
 */
export function withPlayer<Result>(
  context: Context,
  player: string,
  changes: Partial<Pick<PlayerRow, 'name' | 'banned'>>,
  work: (context: Context, stored: Pick<PlayerRow, 'banned'>) => Promise<Result>,
): Promise<Result> {
  return context.db.transaction().execute(async (db) => {
    const stored = await db
      .insertInto('arcade_players')
      .values({ contest: context.config.id, player, banned: 0, ...changes })
      .onConflict((conflict) =>
        conflict.columns(['contest', 'player']).doUpdateSet({ player, ...changes }),
      )
      .returning('banned')
      .executeTakeFirstOrThrow();
    return work({ ...context, db }, stored);
  });
}

/** `withPlayer` for a player's own request, which a ban refuses. */
export function asPlayer<Result>(
  context: Context,
  { id, name }: Player,
  work: (context: Context) => Promise<Result>,
): Promise<Result> {
  return withPlayer(context, id, { name }, (locked, { banned }) => {
    if (banned) throw new Refusal('banned', 'The organiser has banned this player.');
    return work(locked);
  });
}
