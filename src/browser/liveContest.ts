import { isOutage } from '../session/contest/ask.js';
import { contestAt, stateOf } from '../session/contest/contest.js';
import { after, stopAll, type Stop } from '../session/lifetime.js';
import { listen } from './listen.js';
import { pageOf } from './page.js';

/** With the second for which the server keeps its answer, a change shows within five. */
const POLL_MS = 3500;

/**
 * Asks an open contest whether its leaderboard has changed, and reads it only if so. It rests while
 * the page is hidden.
 */
export function followLive(address: string, host: Window): Stop {
  const contest = contestAt(address, pageOf(host));
  /** The version that was last read, or nothing during an outage. */
  let shown: string | undefined;
  let stopPolling: Stop | undefined;

  async function poll() {
    let isStopped = false;
    stopPolling = () => (isStopped = true);
    const askedAt = performance.now();
    const answer = await contest.request('poll', {});
    if (isStopped) return;
    const version = 'version' in answer ? answer.version : undefined;
    const hasFailed = isOutage(stateOf(address).getState().trouble);
    // A read also finds that an outage has begun, and so has it shown.
    if (version !== shown || (version && hasFailed)) void contest.refresh();
    shown = version;
    stopPolling = after(askedAt + POLL_MS - performance.now(), () => void poll());
  }

  function follow() {
    stopPolling?.();
    if (!host.document.hidden) void poll();
  }

  follow();
  return stopAll(listen(host.document, { visibilitychange: follow }), () => stopPolling?.());
}
