import { stopAll } from '../session/lifetime.js';
import type { Page } from '../session/core.js';
import { listen } from './listen.js';

/** A tab that is frozen in its turn holds the others up for no longer than this. */
const LONGEST_TURN_MS = 3000;

/** The keys under which a job of this tab's is running without having waited for its turn. */
const hurried = /* @__PURE__ */ new Set<string>();

/** What a session needs of a window. */
export function pageOf(host: Window): Page {
  const { document } = host;
  let isClosing = false;

  const onClose = (listener: () => void) =>
    listen(host, {
      pagehide() {
        isClosing = true;
        listener();
        isClosing = false;
      },
    });

  function awaitTurn(key: string, job: () => unknown) {
    // Pages without HTTPS have no locks, and sandboxed frames are refused them.
    const { locks } = host.navigator;
    if (!locks) return void job();
    locks.request(key, { signal: AbortSignal.timeout(LONGEST_TURN_MS) }, job).catch(job);
  }

  /** A tab that is going away may not live to see its turn. It begins at once, and has others wait. */
  function hurry(key: string, job: () => unknown) {
    hurried.add(key);
    const done = Promise.resolve(job()).finally(() => hurried.delete(key));
    awaitTurn(key, () => done);
  }

  return {
    storage: () => host.localStorage,
    onLeave: (listener) =>
      stopAll(
        listen(document, { visibilitychange: () => document.hidden && listener() }),
        onClose(listener),
      ),
    onClose,
    onReturn: (listener) =>
      stopAll(
        listen(document, { visibilitychange: () => document.hidden || listener() }),
        listen(host, { online: () => listener() }),
      ),
    onStored: (listener) => listen(host, { storage: ({ key }) => key && listener(key) }),
    inTurn(key, job) {
      if ((isClosing || document.hidden) && !hurried.has(key)) hurry(key, job);
      else awaitTurn(key, job);
    },
  };
}
