import { stopAll } from '../session/lifetime.js';
import type { Page } from '../session/session.js';
import { listen } from './listen.js';

/** A tab that is frozen in its turn holds the others up for no longer than this. */
const LONGEST_TURN_MS = 3000;

/** What a session needs of a window. */
export function pageOf(host: Window): Page {
  const { document } = host;
  return {
    storage: () => host.localStorage,
    onLeave: (listener) =>
      stopAll(
        listen(document, { visibilitychange: () => document.hidden && listener() }),
        listen(host, { pagehide: () => listener() }),
      ),
    onClose: (listener) => listen(host, { pagehide: () => listener() }),
    onReturn: (listener) =>
      stopAll(
        listen(document, { visibilitychange: () => document.hidden || listener() }),
        listen(host, { online: () => listener() }),
      ),
    onStored: (listener) => listen(host, { storage: ({ key }) => key && listener(key) }),
    inTurn(key, job) {
      // Pages without HTTPS have no locks, and sandboxed frames are refused them.
      const { locks } = host.navigator;
      if (!locks) return void job();
      locks.request(key, { signal: AbortSignal.timeout(LONGEST_TURN_MS) }, job).catch(job);
    },
  };
}
