import type { ContestRefusal } from '../../engine/contest/protocol.js';
import { answer } from '../actions.js';
import type { Config } from '../config.js';
import { leaderboardVersion } from '../poll.js';
import { Refusal } from '../refusal.js';
import type { Service } from '../service.js';
import type { Handler } from '../settings.js';
import { sharedForASecond } from '../shared.js';
import { withBody } from './body.js';
import { createDashboard } from './dashboard.js';
import { identify } from './identity.js';
import { jsonReply, toHandler, type Incoming } from './messages.js';
import { createNetworkFinder } from './network.js';
import { admitOrigin } from './origins.js';
import { createNetworkLimit, createRateLimit } from './rateLimit.js';
import { isFromDashboard, parseRequest, type AnyRequest } from './request.js';

/** An answer may hold a player's own rewards. */
const PRIVATE = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

/** A visitor who only looks gets no cookie. */
const SETS_COOKIE = ['start', 'confirm'];

function refusalReply({ code, message, status, retryAfterMs }: Refusal, headers: Headers) {
  if (retryAfterMs) headers.set('Retry-After', `${Math.ceil(retryAfterMs / 1000)}`);
  const body: ContestRefusal = { refused: code, reason: message, retryAfterMs };
  return jsonReply(body, headers, status);
}

/** The one route of a contest. The cheapest checks come first. */
export function createHandler(config: Config, service: Service): Handler {
  const findNetwork = createNetworkFinder(config);
  const admit = createRateLimit(config);
  // Only a long game has a long body, so they are limited before they are read.
  const admitLongBody = createNetworkLimit(config);
  const answerDashboard = createDashboard(config, service);
  const version = sharedForASecond(() => service.serve(config.now(), leaderboardVersion));

  async function respond(request: Incoming, asked: AnyRequest, headers: Headers) {
    // It costs no more than a refusal would, so it needs no limit.
    if (asked.action === 'poll') return jsonReply({ version: await version() }, headers);
    const network = findNetwork(request);
    if (isFromDashboard(asked)) return answerDashboard(request, asked, network, headers);
    // Only now, or a body that was sent slowly could have been played after its time.
    const now = config.now();
    const isEntry = asked.action === 'enter' || asked.action === 'claim';
    const visitor = await admit(network, isEntry, () =>
      identify(config, request, network, asked.key),
    );
    const body = await service.serve(now, (context, rules) =>
      answer(context, rules, asked, visitor),
    );
    if (visitor.cookie && SETS_COOKIE.includes(asked.action)) {
      headers.set('Set-Cookie', visitor.cookie);
    }
    return jsonReply(body, headers);
  }

  async function readAndRespond(request: Incoming, headers: Headers) {
    function onLarge() {
      const network = findNetwork(request);
      admitLongBody(network);
      return network.stated;
    }
    let asked: AnyRequest | undefined;
    try {
      return await withBody(request, config.limits.bodyBytes, onLarge, (text) => {
        asked = parseRequest(request.method, text);
        return respond(request, asked, headers);
      });
    } catch (error) {
      if (asked) throw error;
      // What cannot be read counts as a request without a key.
      const network = findNetwork(request);
      await admit(network, false, async () => ({ network }));
      throw error;
    }
  }

  return toHandler(async (request) => {
    const headers = new Headers(PRIVATE);
    try {
      for (const [name, value] of Object.entries(admitOrigin(request, config.origins))) {
        headers.set(name, value);
      }
      if (request.method === 'OPTIONS') return { status: 204, headers, body: null };
      return await readAndRespond(request, headers);
    } catch (error) {
      if (error instanceof Refusal) return refusalReply(error, headers);
      config.onError(error);
      const reason = "The contest is unavailable. The server's log has the cause.";
      return refusalReply(new Refusal('unavailable', reason), headers);
    }
  });
}
