// The parts of a `Request` and a `Response` that a contest uses. Making the whole objects takes Node
// longer than answering a poll, so its listener leaves them out.
import type { Handler } from '../settings.js';

/** A `Request`, or what stands in for one. */
export interface Incoming extends Pick<Request, 'method' | 'url' | 'headers' | 'bodyUsed'> {
  body: { getReader(): { read(): Promise<{ value?: Uint8Array }> } } | null;
  /** Only a stand-in has this. */
  toRequest?(): Request;
}

/** A `Response`, or what one is made from. */
export interface Reply {
  status: number;
  headers: Headers;
  body: string | ReadableStream<Uint8Array> | null;
}

/** Answers requests. It never rejects. */
export type Route = (incoming: Incoming) => Promise<Reply>;

/** The `Request` that a function of the site is given. */
export const requestOf = (incoming: Incoming) => incoming.toRequest?.() ?? (incoming as Request);

export function jsonReply(data: unknown, headers: Headers, status = 200): Reply {
  headers.set('Content-Type', 'application/json');
  return { status, headers, body: JSON.stringify(data) };
}

const routes = new WeakMap<Handler, Route>();

export function toHandler(route: Route): Handler {
  async function handler(request: Request) {
    const { status, headers, body } = await route(request);
    return new Response(body, { status, headers });
  }
  routes.set(handler, route);
  return handler;
}

/** The route behind a contest's own handler. A site's function around that handler has none. */
export const routeOf = (handler: Handler): Route | undefined => routes.get(handler);
