import type { ContestAction, ContestAnswer, ContestRequest } from '../engine/contest/protocol.js';
import { beginAttempt, isSpent } from './attempts.js';
import type { Context } from './context.js';
import { enter, publicReplay } from './entries.js';
import type { Visitor } from './http/identity.js';
import { standingsFor } from './leaderboard.js';
import { describePlayer } from './me.js';
import { acceptName } from './names.js';
import { unregisterHook } from './outbox.js';
import { asPlayer, type Player } from './players.js';
import { publicRules } from './publicRules.js';
import { Refusal } from './refusal.js';
import { claim } from './rewards/claim.js';
import { missedBy } from './rewards/earn.js';
import { serveOwed } from './rewards/give.js';
import { currentPeriod, isFinal, periodStart } from './schedule.js';
import { confirm, mailCode, signedUpPlayer, signOut } from './signUp/signUp.js';
import { rulesOfVersion, type Rules } from './storedRules.js';

type Asked = ContestRequest<Exclude<ContestAction, 'poll'>>;

async function rename(context: Context, rules: Rules, player: Player, typed: string) {
  if (player.name) throw new Refusal('name-refused', "The name comes from the site's sign-in.");
  if ((await describePlayer(context, rules, player)).nameFixed) {
    const why = isFinal(context) ? 'The results are final' : 'The organiser gave the name';
    throw new Refusal('name-fixed', `${why}, so it cannot be changed.`);
  }
  const name = await acceptName(typed, context.config);
  await asPlayer(context, { ...player, name }, async () => {});
}

function refuseNobody({ config }: Context, { action }: Asked): never {
  throw config.player || config.signUp
    ? new Refusal('sign-in', 'Only a player who is signed in can do this.')
    : new Refusal('bad-request', `The action ${action} needs the player's key.`);
}

/** Does what a page asks. */
export async function answer(
  context: Context,
  rules: Rules,
  request: Asked,
  visitor: Visitor,
): Promise<ContestAnswer<ContestAction>> {
  const hasBegun = request.action === 'enter' || request.action === 'claim';
  if (rules.conflict && !hasBegun) throw rules.conflict;
  const describe = (player: Player) => describePlayer(context, rules, player);

  switch (request.action) {
    case 'watch':
      return publicReplay(context, request.entry);
    case 'sign-up':
      return mailCode(context, visitor, request);
    case 'confirm':
      return { me: await describe(await confirm(context, visitor, request.code)) };
    case 'sign-out':
      return signOut(context, visitor);
  }

  const player = context.config.signUp ? await signedUpPlayer(context, visitor) : visitor.player;
  if (request.action === 'read') {
    await serveOwed(context);
    const me = player && (await describe(player));
    const { rows, nonce } = request;
    const spent = player && nonce ? await isSpent(context, player, nonce) : undefined;
    const standings = await standingsFor(context, player?.id, rows);
    return { rules: await publicRules(context, rules), standings, me, spent };
  }
  if (!player) refuseNobody(context, request);

  switch (request.action) {
    case 'start': {
      await unregisterHook(context);
      const { id, seed, rules_version } = await beginAttempt(context, rules, player, request);
      const begunUnder = await rulesOfVersion(context, rules, rules_version);
      const me = await describe(player);
      return { attempt: id, seed, rules: await publicRules(context, begunUnder), me };
    }
    case 'enter': {
      const entered = await enter(context, rules, player, request.attempt, request.replay);
      const { attempt, score, late } = entered;
      const me = await describe(player);
      return {
        score,
        late,
        periodStart: periodStart(context, attempt.period),
        current: attempt.period === currentPeriod(context),
        missed: await missedBy(context, attempt, score, me.rewards),
        me,
      };
    }
    case 'claim': {
      const game = await claim(context, rules, player, request);
      const me = await describe(player);
      return {
        missed: game ? await missedBy(context, game.attempt, game.score, me.rewards) : [],
        me,
      };
    }
    case 'name':
      await rename(context, rules, player, request.name);
      return { me: await describe(player) };
  }
}
