// The dashboard's side of a contest's handler.
import type { AsJson, DashboardRequest } from '../../engine/contest/organiser.js';
import type { Filters, Organiser } from '../../engine/contest/organiser.js';
import type { ContestRefusal, ContestRules } from '../../engine/contest/protocol.js';
import { resultOrError } from '../../session/errors.js';

/** Long enough for the file of a million players. */
const ANSWER_MS = 120_000;

const BARRIERS = ['password-needed', 'not-allowed', 'no-dashboard'] as const;

/** Why the dashboard cannot be shown. */
export type Barrier = (typeof BARRIERS)[number];

/** What one of the organiser's functions gives, as it arrives in the page. */
export type Result<Call extends keyof Organiser> = AsJson<Awaited<ReturnType<Organiser[Call]>>>;

interface Listeners {
  onBarred(barrier: Barrier): void;
  /** Hears of failures that are for the site's developer to mend. */
  report(error: Error): void;
}

const UNREACHABLE = 'The contest cannot be reached just now.';

function sentenceFor({ refused, reason, retryAfterMs }: ContestRefusal): string {
  if (!retryAfterMs) return refused === 'unavailable' ? UNREACHABLE : reason;
  const minutes = Math.ceil(retryAfterMs / 60_000);
  return `${reason} Try again in ${minutes === 1 ? 'a minute' : `${minutes} minutes`}.`;
}

/** Each function rejects with a sentence for the organiser. A log-in lasts as long as the tab. */
export function createClient(address: string, { onBarred, report }: Listeners) {
  const storageKey = `grid-arcade:dashboard:${address}`;
  const stored = resultOrError(() => sessionStorage.getItem(storageKey));
  let token = typeof stored === 'string' ? stored : undefined;

  function keepToken(next?: string) {
    token = next;
    resultOrError(() =>
      next ? sessionStorage.setItem(storageKey, next) : sessionStorage.removeItem(storageKey),
    );
  }

  function unreachable(cause: unknown): never {
    report(new Error(`The dashboard could not reach the contest at ${address}: ${cause}`));
    throw new Error(UNREACHABLE);
  }

  async function post(request: DashboardRequest, type: string) {
    const response = await fetch(address, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json' },
      credentials: 'include',
      body: JSON.stringify(request),
      signal: AbortSignal.timeout(ANSWER_MS),
    }).catch(unreachable);
    if (response.ok && response.headers.get('Content-Type')?.startsWith(type)) return response;
    const refusal: ContestRefusal | undefined = await response.json().catch(() => undefined);
    if (!refusal?.refused) {
      unreachable(`Its answer, with status ${response.status}, is not a contest's.`);
    }
    const barrier = BARRIERS.find((each) => each === refusal.refused);
    if (barrier) onBarred(barrier);
    throw new Error(sentenceFor(refusal));
  }

  const ask = async (request: DashboardRequest) =>
    (await post(request, 'application/json')).json().catch(unreachable);

  return {
    hasLoggedIn: () => !!token,
    logIn: async (password: string) => keepToken((await ask({ action: 'log-in', password })).token),
    /** The page forgets the token even if the server cannot be told. */
    async logOut() {
      const request = { action: 'log-out', token: token ?? '' } as const;
      keepToken();
      onBarred('password-needed');
      await ask(request).catch(() => {});
    },
    rules: async (): Promise<ContestRules> => (await ask({ action: 'rules', token })).result,
    call: async <Call extends Exclude<keyof Organiser, 'csv'>>(
      call: Call,
      ...args: Parameters<Organiser[Call]>
    ): Promise<Result<Call>> => (await ask({ action: 'organise', token, call, args })).result,
    async csv<List extends keyof Filters>(list: List, filter?: Filters[List]): Promise<Blob> {
      const args = [list, filter];
      const response = await post({ action: 'organise', token, call: 'csv', args }, 'text/csv');
      return response.blob().catch(unreachable);
    },
  };
}

/** The dashboard's link to one contest. */
export type Client = ReturnType<typeof createClient>;
