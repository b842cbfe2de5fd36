import type { ContestAction, ContestAnswer, ContestPlayer } from '../engine/contest/protocol.js';
import type { ContestRequest } from '../engine/contest/protocol.js';
import { attemptsLeft, beginAttempt } from './attempts.js';
import type { Context } from './context.js';
import { enter, publicReplay } from './entries.js';
import { placeOf, standingsFor } from './leaderboard.js';
import { acceptName } from './names.js';
import { asPlayer, findPlayer, type Player } from './players.js';
import { Refusal } from './refusal.js';
import { claim, rewardsOf } from './rewards.js';
import { rulesOf } from './rules.js';

async function describe(context: Context, player: Player): Promise<ContestPlayer> {
  const stored = await findPlayer(context, player.id);
  return {
    name: player.name ?? stored?.name ?? undefined,
    nameFixed: player.name !== undefined,
    ...(await placeOf(context, player.id)),
    attemptsLeft: await attemptsLeft(context, player),
    rewards: await rewardsOf(context, player.id, !!stored?.banned),
  };
}

async function rename(context: Context, player: Player, typed: string) {
  if (player.name) throw new Refusal('name-refused', "The name comes from the site's sign-in.");
  const name = await acceptName(typed, context.config);
  await asPlayer(context, { ...player, name }, async () => {});
}

/** Does what a page asks. `player` is missing for a visitor who is not signed in or sent no key. */
export async function answer(
  context: Context,
  request: ContestRequest,
  player: Player | undefined,
): Promise<ContestAnswer<ContestAction>> {
  if (request.action === 'watch') return { replay: await publicReplay(context, request.entry) };
  if (request.action === 'read') {
    return {
      rules: rulesOf(context),
      standings: await standingsFor(context, player?.id),
      me: player && (await describe(context, player)),
    };
  }
  if (!player) {
    throw context.config.player
      ? new Refusal('sign-in', 'Only a player who is signed in can do this.')
      : new Refusal('bad-request', `The action ${request.action} needs the player's key.`);
  }

  switch (request.action) {
    case 'start': {
      const { id, seed } = await beginAttempt(context, player, request.nonce);
      return { attempt: id, seed, rules: rulesOf(context), me: await describe(context, player) };
    }
    case 'enter': {
      const result = await enter(context, player, request.attempt, request.replay);
      return { ...result, me: await describe(context, player) };
    }
    case 'claim':
      await claim(context, player, request);
      return { me: await describe(context, player) };
    case 'name':
      await rename(context, player, request.name);
      return { me: await describe(context, player) };
  }
}
