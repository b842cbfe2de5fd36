import type { GameStorage } from '../settings.js';

const STORAGE_VERSION = 1;

/** The last update of each key. Updates wait their turn, since a read and its write must not be split. */
const turns = new Map<string, Promise<void>>();

/** Gets the stored fields, if any. Returns new ones, `null` to remove them, or nothing to leave them. */
export type Change = (stored: Record<string, unknown> | undefined) => object | null | undefined;

/** One key of a storage. */
export interface Slot {
  key: string;
  /** Reads, then writes. What cannot be read, or makes `change` throw, is left as it is. */
  update(change: Change): void;
}

function read(text: string | null | undefined): Record<string, unknown> | undefined {
  if (text === null || text === undefined) return undefined;
  const stored = JSON.parse(text);
  if (stored?.version === STORAGE_VERSION) return stored;
  throw new Error(
    stored?.version > STORAGE_VERSION
      ? `It holds data from a newer version of grid-arcade (format ${stored.version}).`
      : 'It holds something else.',
  );
}

/** Opens a key. It never throws: the first failure goes to `report`, and later updates try again. */
export function openSlot(
  key: string,
  storage: () => GameStorage,
  report: (error: Error) => void,
): Slot {
  let reported = false;

  async function apply(change: Change) {
    try {
      const next = change(read(await storage().getItem(key)));
      if (next === null) await storage().removeItem(key);
      if (next) await storage().setItem(key, JSON.stringify({ version: STORAGE_VERSION, ...next }));
    } catch (cause) {
      if (reported) return;
      reported = true;
      const reason = (cause as Error | undefined)?.message ?? cause;
      report(new Error(`Could not use "${key}" in storage: ${reason}`, { cause }));
    }
  }

  return {
    key,
    update(change) {
      const turn = Promise.resolve(turns.get(key)).then(() => apply(change));
      turns.set(key, turn);
      void turn.then(() => turns.get(key) === turn && turns.delete(key));
    },
  };
}
