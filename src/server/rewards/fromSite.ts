// Asks the site's function for the codes that are owed.
import { refuse } from '../../engine/core/refuse.js';
import type { Context } from '../context.js';
import { digest } from '../digest.js';
import type { Reward } from '../settings.js';
import { WAIT_MS, waitAtMost } from '../timeout.js';
import { give, markSoldOut, queueFor, updateOwed, type Earned } from './owed.js';
import { noteSupply } from './pools.js';

type Make = NonNullable<Reward['code']>;

/** After this long, the server that called the function is taken to have died. */
const ASK_AGAIN_MS = 60_000;

/** The most earlier rewards that one request asks for. */
const BATCH = 10;

/**
 * Of all requests that find a reward owed, the one that sets `asked_at` calls the function. Says
 * whether that gave a code.
 */
async function ask(context: Context, earned: Earned, make: Make): Promise<boolean> {
  const { config, now } = context;
  const turn = await updateOwed(context, earned)
    .set({ asked_at: now })
    .where((is) => is('asked_at', 'is', null).or('asked_at', '<', now - ASK_AGAIN_MS))
    .executeTakeFirst();
  if (!turn.numUpdatedRows) return false;

  const { player, score } = earned;
  let code;
  try {
    code = await make({ id: await digest(config.id, player, score), player, score });
    if (typeof (code ?? '') !== 'string') refuse("A reward's code", code, 'a string');
  } catch (error) {
    await updateOwed(context, earned).set({ asked_at: null }).execute();
    throw error;
  }
  await context.db.transaction().execute(async (db) => {
    const locked = { ...context, db };
    await (code ? give(locked, earned, code) : markSoldOut(locked, earned));
    await noteSupply(locked, score, !!code);
  });
  return !!code;
}

/** Asks again for those who got no code, for as long as codes come. Says whether more may be due. */
async function askForSoldOut(context: Context, score: number, make: Make): Promise<boolean> {
  const queue = queueFor(context, score).where('status', '=', 'sold-out');
  const owed = await queue.limit(BATCH).execute();
  for (const { player } of owed) if (!(await ask(context, { player, score }, make))) return false;
  return owed.length === BATCH;
}

/** A slow function does not hold up the answer, and its code is stored when it comes. */
async function briefly({ config, keepAlive }: Context, asking: Promise<unknown>) {
  await waitAtMost(WAIT_MS, asking.catch(config.onError));
  keepAlive();
}

/** Gets the code for a reward that is pending, after those that were sold out before it. */
export function giveFromSite(context: Context, earned: Earned, make: Make): Promise<void> {
  const asking = askForSoldOut(context, earned.score, make).then(
    (areMoreDue) => areMoreDue || ask(context, earned, make),
  );
  return briefly(context, asking);
}

/** Asks again for those whose call failed or was never answered. One that fails again holds up no other. */
async function askForPending(context: Context, score: number, make: Make) {
  const queue = queueFor(context, score)
    .where('status', '=', 'pending')
    .where('earned_at', '<', context.now - ASK_AGAIN_MS);
  for (const { player } of await queue.limit(BATCH).execute()) {
    await ask(context, { player, score }, make).catch(context.config.onError);
  }
}

/** Finds out whether a function that had failed or run out has codes again. */
export function serveFromSite(context: Context, score: number, make: Make): Promise<void> {
  const asking = askForPending(context, score, make).then(() =>
    askForSoldOut(context, score, make),
  );
  return briefly(context, asking);
}
