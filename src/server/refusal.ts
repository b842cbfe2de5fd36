import type { RefusalCode } from '../engine/contest/protocol.js';

const STATUS: Record<RefusalCode, number> = {
  'bad-request': 400,
  'sign-in': 401,
  'other-origin': 403,
  banned: 403,
  'not-open': 403,
  closed: 403,
  'no-attempts': 403,
  'unknown-attempt': 404,
  'unknown-entry': 404,
  'attempt-used': 409,
  'too-large': 413,
  'bad-replay': 422,
  'too-fast': 422,
  'paused-too-long': 422,
  'not-earned': 422,
  'name-empty': 422,
  'name-too-long': 422,
  'name-refused': 422,
  'too-many-requests': 429,
  unavailable: 503,
};

/** An error that the page is told of. Of any other it learns only that the contest is unavailable. */
export class Refusal extends Error {
  readonly status: number;

  constructor(
    readonly code: RefusalCode,
    reason: string,
    readonly retryAfterMs?: number,
  ) {
    super(reason);
    this.status = STATUS[code];
  }
}
