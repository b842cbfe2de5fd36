// The organiser's functions over HTTP, for whoever has the password or the site's permission.
import type { DashboardRequest, Filters, Organiser } from '../../engine/contest/organiser.js';
import type { Config } from '../config.js';
import type { Context } from '../context.js';
import { digest } from '../digest.js';
import { exportCsv } from '../organiser/export.js';
import { createOrganiser } from '../organiser/organiser.js';
import { publicRules } from '../publicRules.js';
import { refundQuota, takeQuota, windowEnd } from '../quotas.js';
import { Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import { sharedForASecond } from '../shared.js';
import { jsonReply, requestOf, type Incoming, type Reply } from './messages.js';
import type { Network } from './network.js';
import { isSameOrigin } from './origins.js';
import { createNetworkLimit } from './rateLimit.js';

const SESSION_MS = 12 * 3_600_000;
const MAX_GUESSES = 10;
const GUESSES_MS = 15 * 60_000;

/** With the password in it, a new password ends every session. */
const sessionId = ({ id, dashboard }: Config, token = '') => digest(id, dashboard?.password, token);

const openSessions = ({ db, now }: Context) =>
  db.selectFrom('arcade_sessions').select('id').where('expires_at', '>', now);

async function logIn(context: Context, network: Network, typed: string) {
  const { db, config, now } = context;
  const until = windowEnd(context, GUESSES_MS);
  const guesses = { of: ['guesses', network.proven], limit: MAX_GUESSES, until };
  if (!(await takeQuota(context, guesses))) {
    throw new Refusal('too-many-requests', 'Too many wrong passwords were tried.', until - now);
  }
  // Salted digests are compared, so the time that it takes tells nothing of the password.
  const token = crypto.randomUUID();
  if ((await digest(token, typed.trim())) !== (await digest(token, config.dashboard?.password))) {
    throw new Refusal('wrong-password', 'The password is wrong.');
  }
  await refundQuota(context, guesses);
  const session = { id: await sessionId(config, token), expires_at: now + SESSION_MS };
  await db.insertInto('arcade_sessions').values(session).execute();
  return { token };
}

async function logOut({ db, config }: Context, token: string) {
  const id = await sessionId(config, token);
  await db.deleteFrom('arcade_sessions').where('id', '=', id).execute();
  return {};
}

/**
 * A browser sends the site's cookies with any page's request, so `allow` is asked only for the
 * site's own pages. Another site cannot send JSON without asking first. A token needs neither.
 */
async function checkAllowed(context: Context, request: Incoming, token?: string) {
  const { config } = context;
  const { allow } = config.dashboard ?? {};
  if (allow) {
    const origin = request.headers.get('Origin');
    const isJson = /^application\/json\b/i.test(request.headers.get('Content-Type') ?? '');
    const isOwnPage = isJson && (origin === null || isSameOrigin(request, origin));
    if (isOwnPage && (await allow(requestOf(request))) === true) return;
    throw new Refusal('not-allowed', 'The site does not allow this visitor to use the dashboard.');
  }
  const id = await sessionId(config, token);
  const session = await openSessions(context).where('id', '=', id).executeTakeFirst();
  if (!session) throw new Refusal('password-needed', 'Log in with the password first.');
}

/** Encodes a file a part at a time, as the download takes it. */
function csvReply(parts: string[], headers: Headers): Reply {
  const encoder = new TextEncoder();
  const left = parts.toReversed();
  const body = new ReadableStream({
    pull: (stream) => (left.length ? stream.enqueue(encoder.encode(left.pop())) : stream.close()),
  });
  headers.set('Content-Type', 'text/csv; charset=utf-8');
  return { status: 200, headers, body };
}

/** Answers the dashboard's requests. */
export function createDashboard(config: Config, { serve, organise }: Service) {
  const organiser = createOrganiser(organise);
  const admitStranger = createNetworkLimit(config);
  const recentSessions = sharedForASecond(() =>
    serve(config.now(), (context) => openSessions(context).execute()),
  );

  /**
   * Only those without a session are limited, so nobody can use up a signed-in organiser's requests.
   * Telling them apart takes one query a second, however many ask.
   */
  async function admit(asked: DashboardRequest, network: Network) {
    if (asked.action !== 'log-in') {
      const own = await sessionId(config, asked.token);
      if ((await recentSessions()).some(({ id }) => id === own)) return;
    }
    admitStranger(network);
  }

  async function call(name: keyof Organiser, sent: unknown[], headers: Headers) {
    // JSON has no `undefined`.
    const args = sent.map((value) => value ?? undefined);
    if (name === 'csv') {
      const [list, filter] = args as [keyof Filters, object];
      return csvReply(await organise((context) => exportCsv(context, list, filter)), headers);
    }
    const result = await (organiser[name] as (...args: unknown[]) => Promise<unknown>)(...args);
    return jsonReply({ result: result ?? null }, headers);
  }

  return async (request: Incoming, asked: DashboardRequest, network: Network, headers: Headers) => {
    if (!config.dashboard) {
      throw new Refusal('no-dashboard', 'The contest has no setting dashboard.');
    }
    const now = config.now();
    if (config.dashboard.password) await admit(asked, network);
    if (asked.action === 'log-in' || asked.action === 'log-out') {
      if (!config.dashboard.password) {
        throw new Refusal('not-allowed', 'This dashboard has no password.');
      }
      const body = await serve<object>(now, (context) =>
        asked.action === 'log-in'
          ? logIn(context, network, asked.password)
          : logOut(context, asked.token),
      );
      return jsonReply(body, headers);
    }
    await serve(now, (context) => checkAllowed(context, request, asked.token));
    if (asked.action === 'rules') {
      return jsonReply({ result: await serve(now, publicRules) }, headers);
    }
    if (!Object.hasOwn(organiser, asked.call)) {
      throw new Refusal(
        'bad-request',
        "The field call must name one of the organiser's functions.",
      );
    }
    // The organiser is told what was wrong with a call. A driver's errors have a code or a class.
    return call(asked.call, asked.args, headers).catch((error: Error) => {
      const isMistake =
        error instanceof Refusal || (error.constructor === Error && !('code' in error));
      throw isMistake ? new Refusal('call-failed', error.message) : error;
    });
  };
}
