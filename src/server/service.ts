// Runs a contest's work: on the open database, in time, and followed by what the work has left to do.
import { deleteExpired } from './cleanUp.js';
import type { Config } from './config.js';
import type { Context } from './context.js';
import { connect } from './database/connect.js';
import type { OpenDatabase } from './database/schema.js';
import { DELIVERY_WAIT_MS, deliverOutbox, isHookRegistered, registerHook } from './outbox.js';
import { reportStranded } from './rewards/owed.js';
import { checkOrganiserSettings, rulesInForce, type Rules } from './storedRules.js';
import { WAIT_MS, waitAtMost, withTimeout, type Timeout } from './timeout.js';

const OUTBOX_EVERY_MS = 10_000;
const CLEAN_UP_EVERY_MS = 3_600_000;

/** A little longer than a driver waits, since its error says more. */
const STUCK_MS = WAIT_MS + 2000;

/** What `createService` gives. */
export type Service = ReturnType<typeof createService>;

export function createService(config: Config) {
  const connection = connect(config);
  let rules: Promise<Rules> | undefined;
  let [outboxDueAt, cleanUpDueAt] = [-Infinity, -Infinity];

  function contextOf(database: OpenDatabase, now: number, timeout: Timeout): Context {
    const outbox = { hasHook: !!config.onEvent, hasNew: false };
    return { ...database, ...timeout, config, now, outbox };
  }

  /** There is no timer, as a serverless host would not run one. Requests do what has come due. */
  async function doChores(context: Context) {
    const { now, outbox } = context;
    if (now >= cleanUpDueAt) {
      cleanUpDueAt = now + CLEAN_UP_EVERY_MS;
      await deleteExpired(context);
    }
    if (!outbox.hasNew && now < outboxDueAt) return;
    outboxDueAt = now + OUTBOX_EVERY_MS;
    if (await deliverOutbox(context)) outboxDueAt = now;
  }

  async function withChores<Result>(context: Context, working: Promise<Result>) {
    const result = await Promise.race([working, context.timedOut]);
    context.keepAlive();
    await waitAtMost(DELIVERY_WAIT_MS, doChores(context).catch(config.onError));
    return result;
  }

  function rulesFor(context: Context) {
    async function prepare() {
      const inForce = await rulesInForce(context);
      if (inForce.conflict) return inForce;
      await registerHook(context);
      await reportStranded(context);
      return inForce;
    }
    rules ??= withTimeout(STUCK_MS, 'The database', prepare).catch((error) => {
      rules = undefined;
      throw error;
    });
    return rules;
  }

  return {
    /** For a request that arrived at `now`. It creates the database if there is none. */
    serve<Result>(now: number, work: (context: Context, rules: Rules) => Promise<Result>) {
      return withTimeout(
        STUCK_MS,
        "The contest's database, or a function of the site,",
        (timeout) =>
          connection.use(true, async (database) => {
            const context = contextOf(database, now, timeout);
            return withChores(context, work(context, await rulesFor(context)));
          }),
      );
    },

    /** For the organiser, who finds only a contest that exists. */
    organise<Result>(this: void, work: (context: Context) => Promise<Result>) {
      return connection.use(false, (database) =>
        withTimeout(2 * STUCK_MS, "The contest's database", async (timeout) => {
          const context = contextOf(database, config.now(), timeout);
          await checkOrganiserSettings(context);
          context.outbox.hasHook ||= await isHookRegistered(context);
          return withChores(context, work(context));
        }),
      );
    },

    close: connection.close,
  };
}
