// The rewards that have been earned and have no code yet.
import { sql } from 'kysely';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { queueEvent, queueRewardMail } from '../outbox.js';

/** One player's reward. */
export type Earned = Pick<Tables['arcade_rewards'], 'player' | 'score'>;

/** The statuses of a reward that is owed. */
export const OWED = ['pending', 'sold-out'];

/** Written out, or the index of owed rewards would not be used. */
const IS_OWED = sql<boolean>`status in (${sql.join(OWED.map((status) => sql.lit(status)))})`;

/** The players who are owed a reward and are not banned, from the one who has waited longest. */
export const queueFor = ({ db, config }: Context, score: number) =>
  db
    .selectFrom('arcade_rewards as reward')
    .select('reward.player')
    .where((is) => is.and({ 'reward.contest': config.id, score }))
    .where(IS_OWED)
    .where(({ eb, selectFrom }) => {
      const banned = selectFrom('arcade_players as owner')
        .select('banned')
        .whereRef('owner.contest', '=', 'reward.contest')
        .whereRef('owner.player', '=', 'reward.player');
      return eb(banned, '=', 0);
    })
    .orderBy('earned_at');

/** Changes a reward, unless another request has given it meanwhile. */
export const updateOwed = ({ db, config }: Context, { player, score }: Earned) =>
  db
    .updateTable('arcade_rewards')
    .where((is) => is.and({ contest: config.id, player, score }))
    .where(IS_OWED);

export const markSoldOut = (context: Context, earned: Earned) =>
  updateOwed(context, earned).set({ status: 'sold-out', asked_at: null }).execute();

/** Gives a reward its code, and notes the event and the mail. Call it in a transaction. */
export async function give(context: Context, earned: Earned, code: string) {
  const { numUpdatedRows } = await updateOwed(context, earned)
    .set({ status: 'given', code })
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  const { player, score } = earned;
  await queueEvent(context, player, { type: 'reward', score, code });
  await queueRewardMail(context, player, score, code);
}
