import { ownAttempt } from '../attempts.js';
import type { Context } from '../context.js';
import { asPlayer, type Player } from '../players.js';
import { Refusal } from '../refusal.js';
import { isFinal } from '../schedule.js';
import type { Rules } from '../storedRules.js';
import { keepOpening } from '../verification/copies.js';
import { verifyGame, whenThereIsRoom } from '../verification/verify.js';
import { earnedBy, earnRewards } from './earn.js';

/** Earns a reward by the replay of a game that goes on. Gives the attempt and its score, unless the reward was earned before. */
export function claim(
  context: Context,
  rules: Rules,
  player: Player,
  request: { attempt: string; score: number; replay: string },
) {
  return whenThereIsRoom(context, player, request.replay, async () => {
    const attempt = await ownAttempt(context, player, request.attempt);
    const isClaimed = ({ score }: { score: number }) => score === request.score;
    if ((await earnedBy(context, player.id)).some(isClaimed)) return undefined;
    if (!context.config.rewards.some(isClaimed)) {
      throw new Refusal('not-earned', `There is no reward for a score of ${request.score}.`);
    }
    if (isFinal(context)) throw new Refusal('closed', 'The contest has closed.');

    const { score, opening } = await verifyGame(
      context,
      rules,
      attempt,
      request.replay,
      request.score,
    );
    await asPlayer(context, player, async (locked) => {
      const { numUpdatedRows } = await locked.db
        .updateTable('arcade_attempts')
        .set({ renewable: 0 })
        .where((is) => is.and({ id: attempt.id, seed: attempt.seed }))
        .executeTakeFirst();
      // While the replay was played, the player may have been erased, or the attempt renewed.
      if (!numUpdatedRows) throw new Refusal('unknown-attempt', 'The attempt is gone.');
      await keepOpening(locked, attempt, opening);
      await earnRewards(locked, player, attempt, score);
    });
    return { attempt, score };
  });
}
