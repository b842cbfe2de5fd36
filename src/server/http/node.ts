import type { Handler } from '../settings.js';
import { sleep } from '../sleep.js';
import { isInside, withPeerAdded } from './network.js';

/** What is used of a request of `node:http` or `node:http2`, so that the kit's types need none of Node's. */
interface NodeRequest {
  url?: string;
  /** Express keeps the whole path here, and in `url` only what follows the route's. */
  originalUrl?: string;
  method?: string;
  httpVersion: string;
  rawHeaders: string[];
  socket: { remoteAddress?: string; encrypted?: boolean };
  complete: boolean;
  readableEnded: boolean;
  iterator(options: { destroyOnReturn: boolean }): AsyncIterable<unknown>;
  /** What a body parser has made of the body. */
  body?: unknown;
}

/** What is used of its response. */
interface NodeResponse {
  writeHead(status: number, headers?: Record<string, string>): unknown;
  write(chunk: Uint8Array): unknown;
  end(): unknown;
}

/** Fastify wraps both, and has read the body. */
interface FastifyRequest {
  raw: NodeRequest;
  body?: unknown;
}
interface FastifyReply {
  raw: NodeResponse;
  hijack(): unknown;
}

const LONG_PART_BYTES = 20_000;

const PROXY_HEADERS = ['Forwarded', 'Via', 'X-Forwarded-Host', 'X-Forwarded-Proto', 'X-Real-IP'];

/** A proxy that adds no header shows otherwise: it speaks HTTP/1.0, rewrites `Host` or ends TLS. */
function looksProxied({ httpVersion, socket }: NodeRequest, headers: Headers): boolean {
  const isOwnPage = headers.get('Sec-Fetch-Site') === 'same-origin';
  const origin = headers.get('Origin');
  const hasOtherHost = isOwnPage && !!origin && !origin.endsWith(`//${headers.get('Host')}`);
  const hasLostTls = isOwnPage && !!origin?.startsWith('https:') && !socket.encrypted;
  return (
    httpVersion === '1.0' ||
    hasOtherHost ||
    hasLostTls ||
    PROXY_HEADERS.some((name) => headers.has(name))
  );
}

function headersOf({ rawHeaders }: NodeRequest): Headers {
  const headers = new Headers();
  for (let i = 0; i < rawHeaders.length; i += 2) {
    const [name, value] = [rawHeaders[i]!, rawHeaders[i + 1]!];
    // HTTP/2 has the host among its pseudo-headers, which `Headers` refuses.
    if (name === ':authority') headers.set('Host', value);
    else if (!name.startsWith(':')) headers.append(name, value);
  }
  return headers;
}

function bodyOf(incoming: NodeRequest, parsed: unknown) {
  // The socket must outlive a body that is not read to its end, to carry the refusal.
  if (!incoming.readableEnded) return incoming.iterator({ destroyOnReturn: false });
  if (parsed === undefined) return new ReadableStream({ pull: (stream) => stream.error() });
  return typeof parsed === 'string' || parsed instanceof Uint8Array
    ? parsed
    : JSON.stringify(parsed);
}

function toRequest(incoming: NodeRequest, parsed: unknown): Request {
  const { method = 'GET', originalUrl, url, socket } = incoming;
  const headers = headersOf(incoming);
  // A visitor who connects directly may claim any address, so the true one is added last.
  const peer = socket.remoteAddress ?? '';
  const isProxy =
    (headers.has('X-Forwarded-For') || looksProxied(incoming, headers)) &&
    (!peer || isInside(peer));
  const addsPeer = !!peer && !isProxy;
  if (addsPeer) headers.append('X-Forwarded-For', peer);
  const body = method === 'GET' || method === 'HEAD' ? undefined : bodyOf(incoming, parsed);
  const address = new URL(originalUrl ?? url ?? '/', `http://${headers.get('Host')}`);
  // Node's `Request` takes any async iterable as a body.
  const request = new Request(address, { method, headers, body, duplex: 'half' } as RequestInit);
  if (addsPeer) withPeerAdded.add(request);
  return request;
}

async function send(response: Response, incoming: NodeRequest, outgoing: NodeResponse) {
  const headers = Object.fromEntries(response.headers);
  if (!incoming.complete && incoming.httpVersion !== '2.0') headers.connection = 'close';
  outgoing.writeHead(response.status, headers);
  const reader = response.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    outgoing.write(part.value);
    // A long download lets other requests have their turn.
    if (part.value.length > LONG_PART_BYTES) await sleep(0);
  }
  outgoing.end();
}

/** Turns a contest's handler into a listener for `node:http` or `node:http2`, or a route for Express or Fastify. */
export function toNodeListener(handler: Handler) {
  return async (
    given: NodeRequest | FastifyRequest,
    reply: NodeResponse | FastifyReply,
  ): Promise<void> => {
    if ('hijack' in reply) reply.hijack();
    const incoming = 'raw' in given ? given.raw : given;
    const outgoing = 'raw' in reply ? reply.raw : reply;
    let request;
    try {
      request = toRequest(incoming, given.body);
    } catch {
      const refusal = { refused: 'bad-request', reason: 'The address or a header is not valid.' };
      return send(Response.json(refusal, { status: 400 }), incoming, outgoing);
    }
    await send(await handler(request), incoming, outgoing);
  };
}
