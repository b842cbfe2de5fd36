import type { ContestPlayer } from '../engine/contest/protocol.js';
import { attemptsUsed } from './attempts.js';
import type { Context } from './context.js';
import { bestsOf, negate, rankOf } from './leaderboard.js';
import type { Player } from './players.js';
import { settleRewards } from './rewards/give.js';
import { currentPeriod, isFinal, statusOf } from './schedule.js';
import type { Rules } from './storedRules.js';

/** One query, since every answer has it. */
function summaryOf(context: Context, player: string, period: string) {
  const { db, config } = context;
  return db
    .selectFrom('arcade_players as owner')
    .select(({ selectFrom }) => [
      'name',
      'name_locked',
      'banned',
      bestsOf(context, period).select('minus_score').where('player', '=', player).as('minus_best'),
      selectFrom('arcade_rewards')
        .select('score')
        .where((is) => is.and({ contest: config.id, player }))
        .limit(1)
        .as('a_reward'),
    ])
    .$if(!!config.attempts, (query) => query.select(attemptsUsed(context, player).as('used')))
    .where((is) => is.and({ 'owner.contest': config.id, 'owner.player': player }))
    .executeTakeFirst();
}

/** What a player is told of themselves. Rewards that are owed a code get it first. */
export async function describePlayer(
  context: Context,
  rules: Rules,
  player: Player,
): Promise<ContestPlayer> {
  const { attempts } = context.config;
  const period = currentPeriod(context);
  const stored = await summaryOf(context, player.id, period);
  const isLocked = !!stored?.name_locked || isFinal(context);
  const best = stored?.minus_best == null ? undefined : negate(stored.minus_best);
  const hasLimit = attempts && statusOf(context) !== 'closed';
  const mayGive = !stored?.banned && !rules.conflict;
  return {
    name: (isLocked ? undefined : player.name) ?? stored?.name ?? undefined,
    nameFixed: isLocked || player.name !== undefined,
    best,
    rank: best === undefined ? undefined : await rankOf(context, period, best),
    attemptsLeft: hasLimit ? Math.max(0, attempts - Number(stored?.used ?? 0)) : undefined,
    rewards: stored?.a_reward == null ? [] : await settleRewards(context, player.id, mayGive),
  };
}
