import { after, createTimer, retryDelay } from '../lifetime.js';
import type { Page } from '../core.js';
import type { GameStorage } from '../settings.js';
import { STORAGE_VERSION } from './location.js';

/** An async storage that has not answered after this long counts as failing. */
const TIMEOUT_MS = 15_000;
/** How often an async storage is tried again unasked. A sync one fails for lasting reasons. */
const RETRIES = 6;
/** How long `updateSoon` gathers changes for an async storage, which may be a server. */
const BATCH_MS = 5000;

/**
 * Gets what is stored, and returns what should be: the same object to leave it, or `undefined` to
 * remove it. After a failure it is called again, so calling it twice must do no harm.
 */
export type Change<Value> = (stored: Value | undefined) => Value | undefined;

/** The keys of a storage that begin with one prefix. */
export interface StorageScope {
  readonly prefix: string;
  readonly page: Page;
  /** The site's storage, if it gives one. Otherwise the page's is used. */
  storage(this: void): GameStorage | undefined;
}

/** What a key may hold, and who hears how storing goes. */
interface Options {
  /** Whether stored fields can be read. It throws for those of a newer release, so that they are not overwritten. */
  isValid(fields: Record<string, unknown>): boolean;
  /** Hears of the first of a run of failures. */
  onFailure(error: Error): void;
  /** Hears that all changes so far are stored. */
  onSuccess?(): void;
}

/** One key of a storage, which holds a JSON object. Nothing of it throws. */
export interface StoredValue<Value> {
  readonly key: string;
  /**
   * Reads, changes and writes. With a sync storage all is done when it returns, as a closing tab
   * needs. A change is kept until it is stored, and the same function is queued only once.
   */
  update(change: Change<Value>, onStored?: () => void): void;
  /** The same, but an async storage gets the changes of a few seconds as one write. */
  updateSoon(change: Change<Value>): void;
  /** Stores the changes that are waiting. */
  flush(this: void): void;
}

const isPromise = (value: unknown): value is PromiseLike<unknown> =>
  typeof (value as PromiseLike<unknown> | undefined)?.then === 'function';

/** A storage's answer, or an error if it takes too long. */
export function withTimeout<Answer>(answer: Answer | PromiseLike<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const stop = after(TIMEOUT_MS, () => reject(new Error('It does not answer.')));
    void Promise.resolve(answer).then(resolve, reject).finally(stop);
  });
}

/** Runs a generator as if `yield` were `await`, except that it waits only for promises. */
function runEagerly(work: Generator<unknown, void, unknown>, step = work.next()): unknown {
  while (!step.done && !isPromise(step.value)) step = work.next(step.value);
  if (step.done) return;
  return withTimeout(step.value).then(
    (answer) => runEagerly(work, work.next(answer)),
    (error) => runEagerly(work, work.throw(error)),
  );
}

function parseJson(text: string) {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The fields of a stored text, or `undefined` if they cannot be read. */
function readFields(text: string, { isValid }: Options): object | undefined {
  const { version, ...fields } = parseJson(text) ?? {};
  if (version > STORAGE_VERSION) {
    throw new Error(`It holds data from a newer version of grid-arcade (format ${version}).`);
  }
  return version === STORAGE_VERSION && isValid(fields) ? fields : undefined;
}

/** Opens a key. A value that cannot be read moves to `<key>:unreadable`, and storing goes on. */
export function openStored<Value extends object>(
  scope: StorageScope,
  name: string,
  options: Options,
): StoredValue<Value> {
  const { page } = scope;
  const key = `${scope.prefix}:${name}`;
  const whenStored: (() => void)[] = [];
  let waiting = new Set<Change<Value>>();
  let isAsync = !!scope.storage();
  let isBusy = false;
  let failures = 0;
  const timer = createTimer(flush);

  function* applyChanges(): Generator<unknown, void, unknown> {
    let changes = new Set<Change<Value>>();
    try {
      const storage = scope.storage() ?? page.storage();
      const answer = storage.getItem(key);
      isAsync = isPromise(answer);
      const text = yield answer;
      const isSet = typeof text === 'string';
      const stored = isSet ? (readFields(text, options) as Value | undefined) : undefined;
      const isUnreadable = isSet && !stored;
      if (isUnreadable) yield storage.setItem(`${key}:unreadable`, text);

      [changes, waiting] = [waiting, changes];
      let value = stored;
      for (const change of changes) value = change(value);
      if (value !== stored || isUnreadable) {
        yield value
          ? storage.setItem(key, JSON.stringify({ version: STORAGE_VERSION, ...value }))
          : storage.removeItem(key);
      }
    } catch (cause) {
      waiting = new Set([...changes, ...waiting]);
      return fail(cause);
    }
    isBusy = false;
    failures = 0;
    if (!waiting.size) for (const job of whenStored.splice(0)) job();
    options.onSuccess?.();
    if (!timer.isSet()) flush();
  }

  function fail(cause: unknown) {
    isBusy = false;
    failures++;
    if (isAsync && failures <= RETRIES) timer.set(retryDelay(failures));
    if (failures > 1) return;
    const reason = (cause as Error | undefined)?.message ?? cause;
    options.onFailure(new Error(`Could not use "${key}" in storage: ${reason}`, { cause }));
  }

  const hasWork = () => !isBusy && waiting.size > 0;

  function begin() {
    // An earlier call may have stored these changes while this one waited for the lock.
    if (!hasWork()) return;
    isBusy = true;
    return runEagerly(applyChanges());
  }

  function flush() {
    timer.clear();
    if (!hasWork()) return;
    // No other tab may come between a read and its write.
    if (isAsync) page.inTurn(key, begin);
    else begin();
  }

  return {
    key,
    flush,
    update(change, onStored) {
      if (onStored) whenStored.push(onStored);
      waiting.add(change);
      flush();
    },
    updateSoon(change) {
      waiting.add(change);
      if (isAsync || failures) timer.set(BATCH_MS);
      else flush();
    },
  };
}
