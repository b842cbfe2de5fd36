import { after, type Stop } from '../lifetime.js';
import type { GameStorage } from '../settings.js';
import { STORAGE_VERSION } from './location.js';
import { inTime } from './storedValue.js';

/** A page that renders all the time gets this many checks at once, and then one a second. */
const PROMPT_CHECKS = 10;
const REST_MS = 1000;
const LONGEST_REST_MS = 30_000;
/** Storages that cannot be marked count as two once they have answered differently this often. */
const DOUBTS = 3;

/** The keys by which a storage is known. */
interface Signs {
  /** Holds a random mark. */
  mark: string;
  /** Hold a visitor's data. */
  data: string[];
}

const read = async (storage: GameStorage, key: string) =>
  (await inTime(storage.getItem(key))) ?? '';

/** The mark of one storage if the other shows it too, and `false` if not. It throws if it cannot tell. */
async function sharedMark(one: GameStorage, other: GameStorage, key: string) {
  let mark = await read(one, key);
  if (!mark) {
    mark = JSON.stringify({ version: STORAGE_VERSION, id: Math.random().toString(36).slice(2) });
    await inTime(one.setItem(key, mark));
  }
  if ((await read(other, key)) === mark) return mark;
  // Another tab may have marked it at the same moment.
  if ((await read(one, key)) !== mark) throw new Error('The mark has not stayed.');
  return false;
}

/** All that a storage shows of its visitor; `undefined` if it fails. */
const glance = (storage: GameStorage, { data }: Signs) =>
  Promise.all(data.map((key) => read(storage, key))).then(String, () => undefined);

/**
 * Follows a `storage` prop. A new object may be the same storage, written inline, or another
 * visitor's, and only what it holds can tell. Until that is known, the earlier object stays in use.
 */
export function followStorage(first: GameStorage, signs: Signs, onOther: () => void) {
  let current = first;
  let latest = first;
  let mark: string | false = false;
  let checks = 0;
  let doubts = 0;
  let restMs = REST_MS;
  let isChecking = false;
  let isOpen = false;
  let stopResting: Stop | undefined;

  async function isSame(next: GameStorage): Promise<boolean | undefined> {
    try {
      if (mark && mark === (await read(next, signs.mark))) return true;
      mark = await sharedMark(next, current, signs.mark).catch(() =>
        sharedMark(current, next, signs.mark),
      );
      return !!mark;
    } catch {
      // One of them is full or failing, as that of a visitor who has signed out may be for good.
      const [ours, theirs] = await Promise.all([glance(current, signs), glance(next, signs)]);
      doubts = ours === theirs ? 0 : doubts + 1;
      return doubts < DOUBTS ? undefined : false;
    }
  }

  async function check() {
    if (!isOpen || isChecking || stopResting || latest === current) return;
    const next = latest;
    isChecking = true;
    const verdict = await isSame(next);
    isChecking = false;
    if (!isOpen) return;
    if (verdict === false) return onOther();
    if (verdict) {
      current = next;
      doubts = 0;
      checks++;
    }
    restMs = verdict || doubts ? REST_MS : Math.min(2 * restMs, LONGEST_REST_MS);
    if (verdict && checks < PROMPT_CHECKS) void check();
    else stopResting = after(restMs, wake);
  }

  function wake() {
    stopResting?.();
    stopResting = undefined;
    void check();
  }

  return {
    /** The object to use. */
    current: () => current,
    /** Takes the prop's latest value. */
    update(next: GameStorage) {
      latest = next;
      void check();
    },
    open(): Stop {
      isOpen = true;
      wake();
      return () => {
        isOpen = false;
        stopResting?.();
      };
    },
  };
}
