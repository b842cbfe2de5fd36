// Events and rewards' mails are stored in the transaction that causes them, and delivered after it.
// One that fails is tried again on a later request, so a hook or a mail server that is down loses nothing.
import { sql } from 'kysely';
import type { RewardLabel } from '../engine/contest/protocol.js';
import type { Config } from './config.js';
import type { Context } from './context.js';
import type { Tables } from './database/schema.js';
import type { EventDetails } from './settings.js';
import { optInsOf } from './signUp/consents.js';
import { rewardMail } from './signUp/mails.js';
import { withTimeout } from './timeout.js';

/** A sign-up gets its opt-ins when it is delivered, so that one which is late undoes no later answer. */
type QueuedEvent = Exclude<EventDetails, { type: 'sign-up' }> | { type: 'sign-up' };

interface RewardMail {
  code: string;
  label?: RewardLabel;
}

type Message = { at: number } & ({ event: QueuedEvent } | { mail: RewardMail });

/** How long an answer waits for hooks and mails. A serverless host may stop all work after it. */
export const DELIVERY_WAIT_MS = 3000;

/** The most that one request delivers. */
const BATCH = 20;

/** The wait before the second try. It grows with the square of the tries. */
const RETRY_MS = 60_000;

async function queue(context: Context, player: string, message: Message) {
  const { db, config, now } = context;
  await db
    .insertInto('arcade_outbox')
    .values({
      id: crypto.randomUUID(),
      contest: config.id,
      player,
      kind: 'event' in message ? 'event' : 'mail',
      message: JSON.stringify(message),
      due_at: now,
      tries: 0,
    })
    .execute();
  context.outbox.hasNew = true;
}

const findOwner = ({ db, config }: Context, player: string) =>
  db
    .selectFrom('arcade_players')
    .select(['name', 'email', 'language'])
    .where((is) => is.and({ contest: config.id, player }))
    .executeTakeFirst();

/** Whether the contest's server has said that it has `onEvent`. */
export async function isHookRegistered({ db, config }: Context): Promise<boolean> {
  const row = db.selectFrom('arcade_hooks').selectAll().where('contest', '=', config.id);
  return !!(await row.executeTakeFirst());
}

/** Stores that this server has `onEvent`, if it has and that is news. */
export async function registerHook(context: Context): Promise<void> {
  const { db, config } = context;
  if (!config.onEvent || (await isHookRegistered(context))) return;
  await db
    .insertInto('arcade_hooks')
    .values({ contest: config.id })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const unregistered = new WeakSet<Config>();

/** Stores, once, that a server has no `onEvent`. It must be one that takes games, and not only the dashboard's. */
export async function unregisterHook({ db, config }: Context): Promise<void> {
  if (config.onEvent || unregistered.has(config)) return;
  await db.deleteFrom('arcade_hooks').where('contest', '=', config.id).execute();
  unregistered.add(config);
}

/** Notes something for the site's `onEvent`, if it has one. */
export async function queueEvent(context: Context, player: string, event: QueuedEvent) {
  if (context.outbox.hasHook) await queue(context, player, { at: context.now, event });
}

/** Notes that a player is to be mailed a code, if they have an address. */
export async function queueRewardMail(context: Context, player: string, mail: RewardMail) {
  const { email } = (await findOwner(context, player)) ?? {};
  if (email) await queue(context, player, { at: context.now, mail });
}

/** Of servers that find a message due, the one that moves its time on delivers it. */
async function takeDue({ db, config, now }: Context) {
  const due = await db
    .selectFrom('arcade_outbox')
    .select('id')
    .where('contest', '=', config.id)
    .where('due_at', '<=', now)
    // An organiser's script may lack either, and leaves the rest to the server.
    .$if(!config.onEvent, (query) => query.where('kind', '=', 'mail'))
    .$if(!config.signUp, (query) => query.where('kind', '=', 'event'))
    .orderBy('due_at')
    .limit(BATCH)
    .execute();
  if (!due.length) return [];
  const ids = due.map(({ id }) => id);
  return db
    .updateTable('arcade_outbox')
    .set({
      tries: sql`tries + 1`,
      due_at: sql`cast(tries + 1 as double precision) * (tries + 1) * ${RETRY_MS} + ${now}`,
    })
    .where('id', 'in', ids)
    .where('due_at', '<=', now)
    .returningAll()
    .execute();
}

async function send(context: Context, row: Tables['arcade_outbox']) {
  const { db, config } = context;
  const { id, player } = row;
  const message: Message = JSON.parse(row.message);
  const { name, email, language } = (await findOwner(context, player)) ?? {};
  if ('event' in message) {
    const who = { player, name: name ?? undefined, email: email ?? undefined };
    const { event } = message;
    const details =
      event.type === 'sign-up' ? { ...event, optIns: await optInsOf(context, player) } : event;
    await config.onEvent?.({ ...details, id, at: new Date(message.at), ...who });
  } else if (email && config.signUp) {
    const { code, label } = message.mail;
    await config.signUp.sendMail(
      rewardMail(config.signUp, email, language ?? undefined, code, label),
    );
  }
  await db.deleteFrom('arcade_outbox').where('id', '=', id).execute();
}

/** Delivers some of what is due. Says whether more may be. */
export async function deliverOutbox(context: Context): Promise<boolean> {
  const { onEvent, signUp, onError } = context.config;
  if (!onEvent && !signUp) return false;
  const due = await takeDue(context);
  const deliver = (row: Tables['arcade_outbox']) =>
    withTimeout(RETRY_MS / 2, 'onEvent or sendMail', () => send(context, row)).catch(onError);
  await Promise.all(due.map(deliver));
  return due.length === BATCH;
}
