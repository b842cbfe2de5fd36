import type { Context } from './context.js';
import type { Tables } from './database/schema.js';
import type { Network } from './http/network.js';
import { Refusal } from './refusal.js';
import { isFinal } from './schedule.js';

/** Who sent a request. Only the site's sign-in gives a `name`. */
export interface Player {
  id: string;
  name?: string;
  /** Nothing but a key of their own making says who they are. */
  isAnonymous: boolean;
  network: Network;
}

type Changes = Partial<
  Pick<Tables['arcade_players'], 'name' | 'name_locked' | 'banned' | 'first_played_at'>
>;

/** The contest's entries, each beside its player. */
export const entriesWithPlayers = ({ db, config }: Context) =>
  db
    .selectFrom('arcade_entries as entry')
    .innerJoin('arcade_players as owner', (join) =>
      join.onRef('owner.contest', '=', 'entry.contest').onRef('owner.player', '=', 'entry.player'),
    )
    .where('entry.contest', '=', config.id);

/** Whether players sign up with an address. An organiser's script may not have that setting. */
export async function hasAddresses({ db, config }: Context): Promise<boolean> {
  const one = db
    .selectFrom('arcade_players')
    .select('email_key')
    .where('contest', '=', config.id)
    .where('email_key', 'is not', null);
  return !!config.signUp || !!(await one.limit(1).executeTakeFirst());
}

/**
 * Stores a player with some changes, and does `work` in the same transaction. The write locks the
 * player's row, so that no two requests change one player's records at once, on any server.
 */
export function withPlayer<Result>(
  context: Context,
  player: string,
  changes: Changes,
  work: (context: Context, stored: { banned: number; email: string | null }) => Promise<Result>,
): Promise<Result> {
  const { name, name_locked, first_played_at } = changes;
  return context.db.transaction().execute(async (db) => {
    const stored = await db
      .insertInto('arcade_players')
      .values({
        contest: context.config.id,
        player,
        banned: 0,
        minus_joined_at: -context.now,
        ...changes,
      })
      .onConflict((conflict) =>
        conflict.columns(['contest', 'player']).doUpdateSet(({ fn, ref, val, eb }) => ({
          ...changes,
          // Without any change, there must still be a write.
          banned: changes.banned ?? ref('arcade_players.banned'),
          ...(first_played_at && {
            first_played_at: fn.coalesce('arcade_players.first_played_at', val(first_played_at)),
          }),
          ...(name &&
            !name_locked && {
              name: eb
                .case()
                .when('arcade_players.name_locked', '=', 1)
                .then(ref('arcade_players.name'))
                .else(name)
                .end(),
            }),
        })),
      )
      .returning(['banned', 'email'])
      .executeTakeFirstOrThrow();
    return work({ ...context, db }, stored);
  });
}

/** `withPlayer` for a player's own request, which a ban refuses. Final results keep their names. */
export function asPlayer<Result>(
  context: Context,
  { id, name }: Player,
  work: (context: Context) => Promise<Result>,
  changes?: Changes,
): Promise<Result> {
  const all = { name: isFinal(context) ? undefined : name, ...changes };
  return withPlayer(context, id, all, (locked, { banned, email }) => {
    // The row is new only if they were erased while this request was on its way.
    if (context.config.signUp && !email) {
      throw new Refusal('sign-in', 'The player has been erased.');
    }
    if (banned) throw new Refusal('banned', 'The organiser has banned this player.');
    return work(locked);
  });
}
