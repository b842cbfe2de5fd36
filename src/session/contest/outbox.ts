import { after, retryDelay, type Stop } from '../lifetime.js';
import { isRetryable, type Failure } from './ask.js';
import { isBeingPlayed } from './attemptLock.js';
import type { LocalData, Submission } from './localData.js';

/** A page without HTTPS has no locks to ask. There a game counts as abandoned after this long a pause. */
const ABANDONED_AFTER_MS = 30 * 60_000;

const idOf = ({ attempt, claims }: Submission) => `${attempt}:${claims ?? 'entry'}`;

/** Whether the page that was playing a draft's game has gone. */
async function isAbandoned({ attempt, notBefore }: Submission): Promise<boolean> {
  const isPlayed = await isBeingPlayed(attempt);
  return isPlayed === undefined ? Date.now() > notBefore + ABANDONED_AFTER_MS : !isPlayed;
}

/** Sends each submission that is kept until the server has taken or refused it, also after a reload. */
export function createOutbox(
  local: LocalData,
  deliver: (submission: Submission) => Promise<Failure | undefined>,
) {
  const inFlight = new Set<string>();
  const retries = new Map<string, { stop: Stop; failures: number }>();

  const stored = () => local.read().parcels;

  /** Removes the submission with an id from storage, and stores `next` if it is given. */
  function replace(id: string, ...next: Submission[]) {
    local.change(({ parcels }) => ({
      parcels: [...parcels.filter((other) => idOf(other) !== id), ...next],
    }));
  }

  async function send(submission: Submission) {
    const id = idOf(submission);
    if (inFlight.has(id)) return;
    const { stop, failures = 0 } = retries.get(id) ?? {};
    const retry = (inMs: number, failures: number) =>
      retries.set(id, { stop: after(inMs, () => void send(submission)), failures });
    stop?.();
    retries.delete(id);

    const earlyMs = submission.notBefore - Date.now();
    if (earlyMs > 0) return retry(earlyMs, failures);
    inFlight.add(id);
    const failure = await deliver(submission);
    inFlight.delete(id);
    if (failure && isRetryable(failure)) {
      return retry(failure.retryAfterMs ?? retryDelay(failures + 1), failures + 1);
    }
    replace(id);
  }

  async function sendIfAbandoned(draft: Submission) {
    if (!(await isAbandoned(draft))) return;
    // Its game may have ended while the locks were asked.
    const latest = stored().find((submission) => idOf(submission) === idOf(draft));
    if (latest) await send(latest);
  }

  return {
    /** Keeps a submission in place of an earlier draft of it, and sends it unless it is a draft too. */
    post(this: void, submission: Submission) {
      replace(idOf(submission), submission);
      if (!submission.isDraft) void send(submission);
    },
    /** Sends all that is stored now, without waiting for the retry timers. */
    flush(this: void) {
      for (const submission of stored()) {
        void (submission.isDraft ? sendIfAbandoned : send)(submission);
      }
    },
  };
}
