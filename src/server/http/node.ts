import type { Handler } from '../settings.js';
import { sleep } from '../sleep.js';
import { jsonReply, routeOf, type Incoming, type Reply } from './messages.js';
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
  iterator(options: { destroyOnReturn: boolean }): AsyncIterableIterator<Uint8Array>;
  /** What a body parser has made of the body. */
  body?: unknown;
}

/** What is used of its response. */
interface NodeResponse {
  writeHead(status: number, headers?: Record<string, string>): unknown;
  write(chunk: Uint8Array): unknown;
  end(text: string): unknown;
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

/** The body in parts, or what a parser has made of it. */
function bodyOf(incoming: NodeRequest, parsed: unknown): AsyncIterableIterator<Uint8Array> {
  // The socket must outlive a body that is not read to its end, to carry the refusal.
  return incoming.readableEnded ? unparse(parsed) : incoming.iterator({ destroyOnReturn: false });
}

async function* unparse(parsed: unknown) {
  if (parsed === undefined) throw new Error('Something has read the body and dropped it.');
  if (parsed instanceof Uint8Array) yield parsed;
  else yield new TextEncoder().encode(typeof parsed === 'string' ? parsed : JSON.stringify(parsed));
}

/** All of a request but its body. */
function headOf(incoming: NodeRequest) {
  const { method = 'GET', originalUrl, url, socket } = incoming;
  const headers = headersOf(incoming);
  // A visitor who connects directly may claim any address, so the true one is added last.
  const peer = socket.remoteAddress ?? '';
  const isProxy =
    (headers.has('X-Forwarded-For') || looksProxied(incoming, headers)) &&
    (!peer || isInside(peer));
  const addsPeer = !!peer && !isProxy;
  if (addsPeer) headers.append('X-Forwarded-For', peer);
  const address = new URL(originalUrl ?? url ?? '/', `http://${headers.get('Host')}`);
  if (address.username || address.password) throw new Error('A request has no credentials.');
  return { method, url: address.href, headers, addsPeer };
}

type Head = ReturnType<typeof headOf>;

function toRequest({ method, url, headers }: Head, parts?: AsyncIterable<Uint8Array>): Request {
  const body = method === 'GET' || method === 'HEAD' ? undefined : parts;
  // Node's `Request` takes any async iterable as a body.
  return new Request(url, { method, headers, body, duplex: 'half' } as RequestInit);
}

const standIn = (head: Head, parts: AsyncIterator<Uint8Array>): Incoming => ({
  method: head.method,
  url: head.url,
  headers: head.headers,
  bodyUsed: false,
  body: { getReader: () => ({ read: () => parts.next() }) },
  toRequest: () => toRequest(head),
});

/** Reads a request's head, or throws, and gives the function that answers it. */
function prepare(handler: Handler, incoming: NodeRequest, parsed: unknown): () => Promise<Reply> {
  const head = headOf(incoming);
  const parts = bodyOf(incoming, parsed);
  function marked<Sent extends Incoming>(request: Sent) {
    if (head.addsPeer) withPeerAdded.add(request);
    return request;
  }
  // Pages send only POST. Of other methods, `Request` knows which to refuse.
  const route = head.method === 'POST' && routeOf(handler);
  if (route) return () => route(marked(standIn(head, parts)));
  const request = marked(toRequest(head, parts));
  return () => handler(request);
}

async function send(reply: Reply, incoming: NodeRequest, outgoing: NodeResponse) {
  const headers = Object.fromEntries(reply.headers);
  if (!incoming.complete && incoming.httpVersion !== '2.0') headers.connection = 'close';
  outgoing.writeHead(reply.status, headers);
  if (typeof reply.body === 'string') return void outgoing.end(reply.body);
  const reader = reply.body?.getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
    outgoing.write(part.value);
    // A long download lets other requests have their turn.
    if (part.value.length > LONG_PART_BYTES) await sleep(0);
  }
  outgoing.end('');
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
    let answer;
    try {
      answer = prepare(handler, incoming, given.body);
    } catch {
      const refusal = { refused: 'bad-request', reason: 'The address or a header is not valid.' };
      return send(jsonReply(refusal, new Headers(), 400), incoming, outgoing);
    }
    await send(await answer(), incoming, outgoing);
  };
}
