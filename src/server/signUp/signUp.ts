// A visitor proves an address by a mailed code. Until then nothing here asks whether the address is
// known, so no answer can tell.
import { CODE_LENGTH, digitsOf } from '../../engine/contest/mailedCode.js';
import type { ContestActions } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { digest } from '../digest.js';
import { anonymousId, type Visitor } from '../http/identity.js';
import { queueEvent } from '../outbox.js';
import type { Player } from '../players.js';
import { refundQuota, takeQuota, windowEnd, type Quota } from '../quotas.js';
import { randomBelow } from '../random.js';
import { Refusal } from '../refusal.js';
import { isFinal } from '../schedule.js';
import { WAIT_MS, withTimeout } from '../timeout.js';
import { answersOf, storeConsents } from './consents.js';
import { parseEmail } from './email.js';
import { codeMail } from './mails.js';

type Pending = Tables['arcade_sign_ups'];

const HOUR_MS = 3_600_000;
const CODE_MS = 15 * 60_000;
const MAX_GUESSES = 5;

/** With the guesses of each code, these leave a stranger one chance in 20,000 a day. */
const MAILS_AN_HOUR = 5;
const MAILS_A_DAY = 10;

/** What the mails to one address are counted as. */
export const mailCounts = (emailKey: string) =>
  [
    ['mails an hour', emailKey],
    ['mails a day', emailKey],
  ] as [Quota['of'], Quota['of']];

function settingsFor({ config }: Context, { device }: Visitor) {
  if (!config.signUp) throw new Refusal('bad-request', 'This contest has no signUp.');
  if (!device) throw new Refusal('bad-request', "Signing up needs the page's key.");
  return { signUp: config.signUp, own: { contest: config.id, device } };
}

/** Counts a mail against its network and its address. Gives what takes back the address's count. */
async function countMail(context: Context, visitor: Visitor, emailKey: string) {
  const [hourly, daily] = mailCounts(emailKey);
  const until = windowEnd(context, HOUR_MS);
  const quotas: Quota[] = [
    { of: ['mails', visitor.network.proven], limit: context.config.limits.networkMails, until },
    { of: hourly, limit: MAILS_AN_HOUR, until },
    { of: daily, limit: MAILS_A_DAY, until: windowEnd(context, 24 * HOUR_MS) },
  ];
  async function refund(some: Quota[]) {
    for (const quota of some) await refundQuota(context, quota);
  }
  for (const [counted, quota] of quotas.entries()) {
    if (await takeQuota(context, quota)) continue;
    await refund(quotas.slice(0, counted));
    const reason = 'Too many codes have been asked for from this network, or for this address.';
    throw new Refusal('too-many-mails', reason, quota.until - context.now);
  }
  return () => refund(quotas.slice(1));
}

/** Mails a code that only the asking page can use. */
export async function mailCode(
  context: Context,
  visitor: Visitor,
  request: ContestActions['sign-up']['request'],
) {
  const { signUp, own } = settingsFor(context, visitor);
  if (isFinal(context)) throw new Refusal('closed', 'The contest has closed.');
  const email = parseEmail(request.email);
  if (!email) throw new Refusal('bad-email', 'That is not an e-mail address.');
  const consents = JSON.stringify(answersOf(signUp, request));
  const refund = await countMail(context, visitor, email.key);

  const code = `${randomBelow(10 ** CODE_LENGTH)}`.padStart(CODE_LENGTH, '0');
  const pending = {
    email: email.address,
    email_key: email.key,
    language: request.lang ?? null,
    consents,
    code: await digest(own.device, code),
    guesses: 0,
    expires_at: context.now + CODE_MS,
  };
  const mail = codeMail(signUp, email.address, request.lang, code);
  // A mail server may be slow. The wait for it is no sign of a database that is stuck.
  const beat = setInterval(context.keepAlive, WAIT_MS);
  try {
    await withTimeout(3 * WAIT_MS, 'sendMail', () => signUp.sendMail(mail));
  } catch (error) {
    await refund();
    throw error;
  } finally {
    clearInterval(beat);
  }
  // Only now, or a mail that is not counted would still give guesses.
  await context.db
    .insertInto('arcade_sign_ups')
    .values({ ...own, ...pending })
    .onConflict((conflict) => conflict.columns(['contest', 'device']).doUpdateSet(pending))
    .execute();
  return { expiresAt: pending.expires_at };
}

/** The player whose address a page has confirmed, if any. */
export async function signedUpPlayer(
  { db, config }: Context,
  { device, network }: Visitor,
): Promise<Player | undefined> {
  if (!device) return undefined;
  const row = await db
    .selectFrom('arcade_devices')
    .select('player')
    .where((is) => is.and({ contest: config.id, device }))
    .executeTakeFirst();
  return row && { id: row.player, isAnonymous: false, network };
}

/** The address's player. A new address keeps what its page played before the contest had sign-up. */
async function playerOf(
  { db, now }: Context,
  { contest, device, email, email_key, language }: Pending,
) {
  const find = () =>
    db
      .updateTable('arcade_players')
      .set({ language })
      .where((is) => is.and({ contest, email_key }))
      .returning('player')
      .executeTakeFirst();
  const known = await find();
  if (known) return known.player;

  const account = { email, email_key, language, signed_up_at: now };
  await db
    .updateTable('arcade_players')
    .set(account)
    .where((is) => is.and({ contest, player: anonymousId(device) }))
    .where('email', 'is', null)
    .execute();
  await db
    .insertInto('arcade_players')
    .values({
      contest,
      player: `player-${await digest(crypto.randomUUID())}`,
      banned: 0,
      minus_joined_at: -now,
      ...account,
    })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await find())!.player;
}

/** Takes a mailed code, and makes the page the address's player. */
export async function confirm(context: Context, visitor: Visitor, typed: string): Promise<Player> {
  const { own } = settingsFor(context, visitor);
  // The guess is counted before it is compared, so guesses that come at once are counted too.
  const pending = await context.db
    .updateTable('arcade_sign_ups')
    .set((row) => ({ guesses: row('guesses', '+', 1) }))
    .where((is) => is.and(own))
    .returningAll()
    .executeTakeFirst();
  const already = pending ? undefined : await signedUpPlayer(context, visitor);
  if (already) return already;
  if (!pending || pending.guesses > MAX_GUESSES || pending.expires_at <= context.now) {
    throw new Refusal('code-expired', 'The code has expired, or has had too many guesses.');
  }
  if (pending.code !== (await digest(own.device, digitsOf(typed)))) {
    throw new Refusal('wrong-code', 'That is not the code that was mailed.');
  }

  const id = await context.db.transaction().execute(async (db) => {
    const locked = { ...context, db };
    const player = await playerOf(locked, pending);
    await db
      .insertInto('arcade_devices')
      .values({ ...own, player })
      .onConflict((conflict) => conflict.columns(['contest', 'device']).doUpdateSet({ player }))
      .execute();
    const isNews = await storeConsents(locked, player, JSON.parse(pending.consents));
    if (isNews) await queueEvent(locked, player, { type: 'sign-up' });
    await db
      .deleteFrom('arcade_sign_ups')
      .where((is) => is.and(own))
      .execute();
    return player;
  });
  return { id, isAnonymous: false, network: visitor.network };
}

/** Parts a page from its address. */
export async function signOut(context: Context, visitor: Visitor) {
  const { own } = settingsFor(context, visitor);
  await context.db
    .deleteFrom('arcade_devices')
    .where((is) => is.and(own))
    .execute();
  return { signedOut: true } as const;
}
