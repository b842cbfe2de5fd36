import { Refusal } from '../refusal.js';
import type { Incoming } from './messages.js';

/** Browsers say so themselves. Behind a proxy, the request's own address may be an inner one. */
export function isSameOrigin({ url, headers }: Incoming, origin: string): boolean {
  const site = headers.get('Sec-Fetch-Site');
  if (site) return site === 'same-origin';
  const hosts = [headers.get('X-Forwarded-Host'), headers.get('Host'), new URL(url).host];
  return URL.canParse(origin) && hosts.includes(new URL(origin).host);
}

/** The headers that let a page of a listed origin read the answer. Refuses any other site's page. */
export function admitOrigin(request: Incoming, listed: readonly string[]): Record<string, string> {
  const origin = request.headers.get('Origin');
  if (origin === null || isSameOrigin(request, origin)) return {};
  if (!listed.includes(origin)) {
    const reason = `The page's origin is neither this server's nor in the contest's origins. If a proxy stands between them, it must pass the Host header on. For nginx: proxy_set_header Host $http_host;`;
    throw new Refusal('other-origin', reason);
  }
  return {
    'Access-Control-Allow-Origin': origin,
    'Access-Control-Allow-Credentials': 'true',
    'Access-Control-Allow-Headers': 'Content-Type, Authorization',
    'Access-Control-Max-Age': '7200',
  };
}
