import type { ContestRefusal } from '../../engine/contest/protocol.js';
import { answer } from '../actions.js';
import type { Config } from '../config.js';
import type { Connection } from '../database/connect.js';
import { Refusal } from '../refusal.js';
import { identify } from './identity.js';
import { admitOrigin } from './origins.js';
import { createRateLimit } from './rateLimit.js';
import { readRequest } from './request.js';

/** A Fetch API handler. It never rejects. */
export type Handler = (request: Request) => Promise<Response>;

/** An answer may hold a player's own rewards. */
const PRIVATE = { 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' };

function refusalResponse({ code, message, status, retryAfterMs }: Refusal, headers: Headers) {
  if (retryAfterMs) headers.set('Retry-After', `${Math.ceil(retryAfterMs / 1000)}`);
  const body: ContestRefusal = { refused: code, reason: message, retryAfterMs };
  return Response.json(body, { status, headers });
}

/** The one route of a contest. The cheapest checks come first. */
export function createHandler(config: Config, connection: Connection): Handler {
  const { limits } = config;
  const limitAddress = createRateLimit(limits.addressRate, 'address');
  const limitPlayer = createRateLimit(limits.playerRate, 'player');

  async function respond(request: Request, headers: Headers): Promise<Response> {
    const address = config.address(request);
    if (address) limitAddress(address, config.now());

    const asked = await readRequest(request, limits.bodyBytes);
    // Only now, or a body that was sent slowly could have been played after its time.
    const now = config.now();
    const { player, cookie } = await identify(config, request, asked.key);
    if (player) limitPlayer(player.id, now);

    const body = await connection.use((db) => answer({ config, db, now }, asked, player));
    // A visitor who only looks gets no cookie.
    if (cookie && asked.action === 'start') headers.set('Set-Cookie', cookie);
    return Response.json(body, { headers });
  }

  return async (request) => {
    let headers = new Headers(PRIVATE);
    try {
      headers = new Headers({ ...PRIVATE, ...admitOrigin(request, config.origins) });
      if (request.method === 'OPTIONS') return new Response(null, { status: 204, headers });
      return await respond(request, headers);
    } catch (error) {
      if (error instanceof Refusal) return refusalResponse(error, headers);
      config.onError(error);
      const reason = "The contest is unavailable. The server's log has the cause.";
      return refusalResponse(new Refusal('unavailable', reason), headers);
    }
  };
}
