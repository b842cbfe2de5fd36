import type { ContestAction, ContestAnswer } from '../../engine/contest/protocol.js';
import type { ContestRefusal, RefusalCode } from '../../engine/contest/protocol.js';

/** A request without an answer after this long has failed. */
const TIMEOUT_MS = 20_000;

/** Browsers finish a request after its page has closed only up to 64 kB. */
const MAX_KEEPALIVE_LENGTH = 60_000;

/** Why a request failed: the server's refusal, or `unreachable` if no contest answered. */
export type Trouble = RefusalCode | 'unreachable';

/** A failed request. `cause` is for the site's developer, and never shown to a visitor. */
export interface Failure {
  trouble: Trouble;
  cause: Error;
  retryAfterMs?: number;
}

/** Whether the contest's server or its database is down. */
export const isOutage = (trouble?: Trouble): boolean =>
  trouble === 'unreachable' || trouble === 'unavailable';

/** Whether the same request may succeed later. */
export const isRetryable = ({ trouble, retryAfterMs }: Failure): boolean =>
  retryAfterMs !== undefined || isOutage(trouble) || trouble === 'sign-in';

/** A field that each answer has, and that a login page or another route would not. */
const ANSWER_FIELDS: Record<ContestAction, string> = {
  read: 'standings',
  start: 'attempt',
  claim: 'me',
  enter: 'me',
  name: 'me',
  watch: 'replay',
  poll: 'version',
  'sign-up': 'expiresAt',
  confirm: 'me',
  'sign-out': 'signedOut',
};

/** Sends one request to a contest. It never rejects. */
export async function ask<Action extends ContestAction>(
  address: string,
  action: Action,
  fields: object,
): Promise<ContestAnswer<Action> | Failure> {
  const fail = (trouble: Trouble, reason: string, retryAfterMs?: number): Failure => ({
    trouble,
    cause: new Error(`The contest at ${address} could not ${action}: ${reason}`),
    retryAfterMs,
  });
  const body = JSON.stringify({ ...fields, action });
  try {
    const response = await fetch(address, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      credentials: 'include',
      body,
      keepalive: action === 'enter' && body.length < MAX_KEEPALIVE_LENGTH,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const answer = await response.json().catch(() => undefined);
    if (response.ok && answer?.[ANSWER_FIELDS[action]]) return answer;
    const { refused, reason, retryAfterMs }: ContestRefusal = answer ?? {};
    if (refused) return fail(refused, reason, retryAfterMs);
    return fail('unreachable', `Its answer, with status ${response.status}, is not a contest's.`);
  } catch (error) {
    return fail('unreachable', `${error}`);
  }
}
