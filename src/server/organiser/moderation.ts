// What the organiser can change of one entry or one player.
import type { PlayerKey } from '../../engine/contest/organiser.js';
import { checkKind, refuse } from '../../engine/core/refuse.js';
import { checkString } from '../checks.js';
import type { Context } from '../context.js';
import { scrub } from '../database/scrub.js';
import { rankAgain } from '../leaderboard.js';
import { checkForm } from '../names.js';
import { DELIVERY_WAIT_MS, deliverOutbox, queueEvent } from '../outbox.js';
import { withPlayer } from '../players.js';
import { forgetQuota } from '../quotas.js';
import { settleRewards } from '../rewards/give.js';
import { mailCounts } from '../signUp/signUp.js';
import { waitAtMost } from '../timeout.js';
import { knownPlayer } from './findPlayer.js';

/** Every table with rows of one player, but for the bests, which the tallies must follow. */
const OWNED = [
  'arcade_entries',
  'arcade_attempts',
  'arcade_openings',
  'arcade_rewards',
  'arcade_outbox',
  'arcade_devices',
  'arcade_consents',
  'arcade_players',
] as const;

/** Every table that `erase` changes, but for the tallies, which name nobody. */
const TOUCHED = [
  ...OWNED,
  'arcade_bests',
  'arcade_winners',
  'arcade_sign_ups',
  'arcade_quotas',
] as const;

/** The entry with an id, or an error. */
export async function knownEntry({ db, config }: Context, id: string) {
  const entry = await db
    .selectFrom('arcade_entries')
    .select(['player', 'period', 'replay'])
    .where((is) => is.and({ id: `${id}`, contest: config.id }))
    .executeTakeFirst();
  return entry ?? refuse('The entry', id, "the id of one of this contest's entries");
}

export async function hide(context: Context, id: string, hidden = true) {
  const { player, period } = await knownEntry(context, id);
  await withPlayer(context, player, {}, async (locked) => {
    await locked.db
      .updateTable('arcade_entries')
      .set({ hidden: hidden ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    await rankAgain(locked, player, period);
  });
}

async function rankEverywhere(context: Context, player: string) {
  const periods = await context.db
    .selectFrom('arcade_entries')
    .select('period')
    .distinct()
    .where((is) => is.and({ contest: context.config.id, player }))
    .orderBy('period')
    .execute();
  for (const { period } of periods) await rankAgain(context, player, period);
}

export async function ban(context: Context, key: PlayerKey, banned = true) {
  const { player } = await knownPlayer(context, key);
  await withPlayer(context, player, { banned: banned ? 1 : 0 }, (locked) =>
    rankEverywhere(locked, player),
  );
}

export async function rename(context: Context, key: PlayerKey, typed: string) {
  const { player } = await knownPlayer(context, key);
  const name = checkForm(checkString(typed, 'The name'), context.config);
  await withPlayer(context, player, { name, name_locked: 1 }, async () => {});
}

export async function release(context: Context, key: PlayerKey, score?: number) {
  if (score !== undefined) checkKind(score, 'a number', 'The score');
  const { player } = await knownPlayer(context, key);
  await withPlayer(context, player, {}, async ({ db, config }, { banned }) => {
    if (banned) throw new Error('The player is banned. Lift the ban to release their rewards.');
    const { numUpdatedRows } = await db
      .updateTable('arcade_rewards')
      .set({ status: 'pending' })
      .where((is) => is.and({ contest: config.id, player, status: 'held' }))
      .$if(score !== undefined, (query) => query.where('score', '=', score!))
      .executeTakeFirst();
    if (!numUpdatedRows) throw new Error('The player has no such reward that is held.');
  });
  await settleRewards(context, player, true);
}

export async function erase(context: Context, key: PlayerKey) {
  const { player, email_key } = await knownPlayer(context, key);
  const { id: contest, onError } = context.config;

  async function deleteRows(locked: Context) {
    const { db } = locked;
    await rankEverywhere(locked, player);
    for (const table of OWNED) {
      await db
        .deleteFrom(table)
        .where((is) => is.and({ contest, player }))
        .execute();
    }
    await db
      .updateTable('arcade_winners')
      .set({ player: null })
      .where((is) => is.and({ contest, player }))
      .execute();
    if (email_key) {
      await db
        .deleteFrom('arcade_sign_ups')
        .where((is) => is.and({ contest, email_key }))
        .execute();
      for (const count of mailCounts(email_key)) await forgetQuota(locked, count);
    }
    await queueEvent(locked, player, { type: 'erasure' });
  }

  // The ban takes the player's bests off the leaderboards.
  await withPlayer(context, player, { banned: 1 }, deleteRows);
  // The event holds the player's id, so it has to go first.
  await waitAtMost(DELIVERY_WAIT_MS, deliverOutbox(context).catch(onError));
  await scrub(context, TOUCHED).catch((cause: Error) => {
    const message = `A player is erased, but the database's files may keep a copy. ${cause.message}`;
    onError(new Error(message, { cause }));
  });
}
