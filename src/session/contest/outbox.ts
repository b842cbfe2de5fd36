import { after, retryDelay, type Stop } from '../lifetime.js';
import { isPassing, type Failure } from './ask.js';
import { isBeingPlayed } from './attemptLock.js';
import type { LocalData, Submission } from './localData.js';

/** A page without HTTPS has no locks to ask. There a game counts as left after this long a pause. */
const LEFT_AFTER_MS = 30 * 60_000;

const idOf = ({ attempt, claims }: Submission) => `${attempt}:${claims ?? 'entry'}`;

/** Whether the page that was playing a draft's game has gone. */
async function isLeft({ attempt, notBefore }: Submission): Promise<boolean> {
  const isPlayed = await isBeingPlayed(attempt);
  return isPlayed === undefined ? Date.now() > notBefore + LEFT_AFTER_MS : !isPlayed;
}

/** Sends each submission that is kept until the server has taken or refused it, also after a reload. */
export function createOutbox(
  local: LocalData,
  deliver: (submission: Submission) => Promise<Failure | undefined>,
) {
  const underWay = new Set<string>();
  const retries = new Map<string, { stop: Stop; failures: number }>();

  const others = (parcels: Submission[], submission: Submission) =>
    parcels.filter((other) => idOf(other) !== idOf(submission));

  function keep(submission: Submission) {
    local.change(({ parcels }) => ({ parcels: [...others(parcels, submission), submission] }));
  }

  async function send(submission: Submission) {
    const id = idOf(submission);
    if (underWay.has(id)) return;
    const { stop, failures = 0 } = retries.get(id) ?? {};
    const retry = (inMs: number, failures: number) =>
      retries.set(id, { stop: after(inMs, () => void send(submission)), failures });
    stop?.();
    retries.delete(id);

    const earlyMs = submission.notBefore - Date.now();
    if (earlyMs > 0) return retry(earlyMs, failures);
    underWay.add(id);
    const failure = await deliver(submission);
    underWay.delete(id);
    if (failure && isPassing(failure)) {
      return retry(failure.retryAfterMs ?? retryDelay(failures + 1), failures + 1);
    }
    local.change(({ parcels }) => ({ parcels: others(parcels, submission) }));
  }

  async function sendIfLeft(draft: Submission) {
    if (!(await isLeft(draft))) return;
    // Its game may have ended while the locks were asked.
    const latest = local.read().parcels.find((submission) => idOf(submission) === idOf(draft));
    if (latest) await send(latest);
  }

  return {
    /** Keeps a submission in place of an earlier draft of it, and sends it unless it is a draft too. */
    post(this: void, submission: Submission) {
      keep(submission);
      if (!submission.isDraft) void send(submission);
    },
    /** Sends all that is waiting, without waiting for its next turn. */
    flush(this: void) {
      for (const submission of local.read().parcels) {
        void (submission.isDraft ? sendIfLeft : send)(submission);
      }
    },
  };
}
