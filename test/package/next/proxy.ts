import { NextResponse, type NextRequest } from 'next/server';

/** Serves every page under a strict policy. The nonce is for Next's scripts: the kit needs none. */
export function proxy(request: NextRequest) {
  if (process.env.NODE_ENV === 'development') return;
  const nonce = btoa(crypto.randomUUID());
  const policy = `default-src 'self'; script-src 'self' 'nonce-${nonce}'; base-uri 'none'`;
  const headers = new Headers(request.headers);
  headers.set('Content-Security-Policy', policy);
  return NextResponse.next({
    request: { headers },
    headers: { 'Content-Security-Policy': policy },
  });
}

export const config = { matcher: '/((?!api/|_next/).*)' };
