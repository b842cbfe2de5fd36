import { createTimer, type Stop } from '../lifetime.js';
import type { GameStorage } from '../settings.js';
import { STORAGE_VERSION } from './location.js';
import { withTimeout } from './storedValue.js';

/** A page that renders all the time gets this many checks at once, and then one a second. */
const PROMPT_CHECKS = 10;
const CHECK_EVERY_MS = 1000;
const LONGEST_DELAY_MS = 30_000;
/** Storages that cannot be marked count as two once they have answered differently this often. */
const MAX_MISMATCHES = 3;

/** The keys that are read to tell two storages apart. */
interface ProbeKeys {
  /** Holds a random mark. */
  mark: string;
  /** Hold a visitor's data. */
  data: string[];
}

const read = async (storage: GameStorage, key: string) =>
  (await withTimeout(storage.getItem(key))) ?? '';

/** The mark of one storage if the other shows it too, and `false` if not. It throws if it cannot tell. */
async function sharedMark(one: GameStorage, other: GameStorage, key: string) {
  let mark = await read(one, key);
  if (!mark) {
    mark = JSON.stringify({ version: STORAGE_VERSION, id: Math.random().toString(36).slice(2) });
    await withTimeout(one.setItem(key, mark));
  }
  if ((await read(other, key)) === mark) return mark;
  // Another tab may have marked it at the same moment.
  if ((await read(one, key)) !== mark) throw new Error('The mark has not stayed.');
  return false;
}

/** The visitor's data in a storage, as one text; `undefined` if it fails. */
const readData = (storage: GameStorage, { data }: ProbeKeys) =>
  Promise.all(data.map((key) => read(storage, key))).then(String, () => undefined);

/**
 * Follows a `storage` prop. A new object may be the same storage, written inline, or another
 * visitor's, and only what it holds can tell. Until that is known, the earlier object stays in use.
 */
export function followStorage(first: GameStorage, keys: ProbeKeys, onOther: () => void) {
  let current = first;
  let latest = first;
  let mark: string | false = false;
  let checks = 0;
  let mismatches = 0;
  let delayMs = CHECK_EVERY_MS;
  let isChecking = false;
  let isOpen = false;
  const timer = createTimer(check);

  async function isSame(next: GameStorage): Promise<boolean | undefined> {
    try {
      if (mark && mark === (await read(next, keys.mark))) return true;
      mark = await sharedMark(next, current, keys.mark).catch(() =>
        sharedMark(current, next, keys.mark),
      );
      return !!mark;
    } catch {
      // One of them is full or failing, as that of a visitor who has signed out may be for good.
      const [ours, theirs] = await Promise.all([readData(current, keys), readData(next, keys)]);
      mismatches = ours === theirs ? 0 : mismatches + 1;
      return mismatches < MAX_MISMATCHES ? undefined : false;
    }
  }

  async function check() {
    if (!isOpen || isChecking || timer.isSet() || latest === current) return;
    const next = latest;
    isChecking = true;
    const verdict = await isSame(next);
    isChecking = false;
    if (!isOpen) return;
    if (verdict === false) return onOther();
    if (verdict) {
      current = next;
      mismatches = 0;
      checks++;
    }
    delayMs = verdict || mismatches ? CHECK_EVERY_MS : Math.min(2 * delayMs, LONGEST_DELAY_MS);
    if (verdict && checks < PROMPT_CHECKS) void check();
    else timer.set(delayMs);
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
      void check();
      return () => {
        isOpen = false;
        timer.clear();
      };
    },
  };
}
