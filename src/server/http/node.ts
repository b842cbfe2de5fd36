import type { Handler } from './handler.js';

/** What is used of Node's `IncomingMessage`, so that the kit's types need none of Node's. */
interface NodeRequest {
  url?: string;
  /** Express keeps the whole path here, and in `url` only what follows the route's. */
  originalUrl?: string;
  method?: string;
  headersDistinct: Record<string, string[] | undefined>;
  socket: { remoteAddress?: string };
  complete: boolean;
  iterator(options: { destroyOnReturn: boolean }): AsyncIterable<unknown>;
}

/** What is used of Node's `ServerResponse`. */
interface NodeResponse {
  writeHead(status: number, headers?: Record<string, string>): { end(body?: Uint8Array): void };
}

/** Loopback and private networks: where a proxy of the site's own connects from. */
const INSIDE = /^(::ffff:)?(127|10|192\.168|172\.(1[6-9]|2\d|3[01]))\.|^(::1$|f[cd])/;

function toRequest(incoming: NodeRequest): Request {
  const { method = 'GET', originalUrl, url, socket } = incoming;
  const headers = new Headers();
  for (const [name, values = []] of Object.entries(incoming.headersDistinct)) {
    for (const value of values) headers.append(name, value);
  }
  // A visitor who connects directly may claim any address, so the true one is added last.
  const peer = socket.remoteAddress;
  const isProxied = headers.has('X-Forwarded-For') && INSIDE.test(`${peer}`);
  if (peer && !isProxied) headers.append('X-Forwarded-For', peer);
  const hasBody = method !== 'GET' && method !== 'HEAD';
  // The socket must outlive a body that is not read to its end, to carry the refusal.
  const body = hasBody ? incoming.iterator({ destroyOnReturn: false }) : undefined;
  const address = new URL(originalUrl ?? url ?? '/', `http://${headers.get('Host')}`);
  // Node's `Request` takes any async iterable as a body.
  return new Request(address, { method, headers, body, duplex: 'half' } as RequestInit);
}

/** Turns a contest's handler into a listener for `node:http`, or a route for Express. */
export function toNodeListener(handler: Handler) {
  return async (incoming: NodeRequest, outgoing: NodeResponse): Promise<void> => {
    let request;
    try {
      request = toRequest(incoming);
    } catch {
      return outgoing.writeHead(400).end();
    }
    const response = await handler(request);
    const body = new Uint8Array(await response.arrayBuffer());
    const headers = Object.fromEntries(response.headers);
    if (!incoming.complete) headers.connection = 'close';
    outgoing.writeHead(response.status, headers).end(body);
  };
}
