import type { RefusalCode } from '../engine/contest/protocol.js';

const STATUS: Record<RefusalCode, number> = {
  'bad-request': 400,
  'sign-in': 401,
  'password-needed': 401,
  'wrong-password': 401,
  'not-allowed': 403,
  'other-origin': 403,
  banned: 403,
  'not-open': 403,
  closed: 403,
  'no-attempts': 403,
  'unknown-attempt': 404,
  'unknown-entry': 404,
  'no-dashboard': 404,
  'attempt-used': 409,
  'form-changed': 409,
  'too-large': 413,
  'bad-replay': 422,
  piloted: 422,
  copied: 422,
  'too-fast': 422,
  'paused-too-long': 422,
  'not-earned': 422,
  'name-empty': 422,
  'name-too-long': 422,
  'name-refused': 422,
  'name-fixed': 422,
  'bad-email': 422,
  'wrong-code': 422,
  'code-expired': 422,
  'call-failed': 422,
  'too-many-requests': 429,
  'too-many-mails': 429,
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
