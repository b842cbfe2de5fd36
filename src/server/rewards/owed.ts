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

/** The reward that the settings have for a score. */
export const rewardFor = ({ config }: Context, score: number) =>
  config.rewards.find((reward) => reward.score === score);

/** Tells the developer if players wait for a reward whose score is no longer in the settings. */
export async function reportStranded({ db, config }: Context): Promise<void> {
  const scores = config.rewards.map(({ score }) => score);
  if (!scores.length) return;
  const stranded = await db
    .selectFrom('arcade_rewards')
    .select('score')
    .where('contest', '=', config.id)
    .where('status', 'in', ['pending', 'sold-out', 'held'])
    .where('score', 'not in', scores)
    .limit(1)
    .executeTakeFirst();
  if (!stranded) return;
  config.onError(
    new Error(
      `Players have earned the reward for a score of ${stranded.score} and have no code yet, but the setting rewards has no such score. Put that reward back until they have one.`,
    ),
  );
}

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
  const { player, score } = earned;
  const { label } = rewardFor(context, score) ?? {};
  const { numUpdatedRows } = await updateOwed(context, earned)
    .set({ status: 'given', code, label: label ? JSON.stringify(label) : null })
    .executeTakeFirst();
  if (!numUpdatedRows) return;
  await queueEvent(context, player, { type: 'reward', score, code });
  await queueRewardMail(context, player, { code, label });
}
