import type { Page } from '../core.js';
import { openStored } from '../storage/storedValue.js';

/** An entry, or a claim of a reward, that the server has yet to take. */
export interface Submission {
  attempt: string;
  replay: string;
  /** The score of the reward that it claims. An entry has none. */
  claims?: number;
  /** The server refuses a game that comes sooner than it could be played, as one in step mode may. */
  notBefore: number;
  /** Its game may still go on. It is sent only if the page that plays it has gone. */
  isDraft?: boolean;
}

/** What a browser keeps of one contest. */
export interface Kept {
  /** An anonymous player's secret. */
  key?: string;
  /** A name that the server has yet to take. */
  name?: string;
  /** Of a Play whose game has not begun. It gets the same attempt again, so a lost answer costs none. */
  nonce?: { text: string; staleAt: number };
  /** The submissions. Stored data has them under this name. */
  parcels: Submission[];
}

/** A random text that can serve as a key or a nonce. */
export const drawToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(5)), (part) =>
    part.toString(36).padStart(7, '0'),
  ).join('');

const isSubmission = (submission: Partial<Submission> | null) =>
  typeof submission?.attempt === 'string' && typeof submission.replay === 'string';

/**
 * Keeps what a player must not lose in the page's storage, which all tabs share, or in memory
 * where that is blocked. Nothing is stored for a visitor who only looks.
 */
export function openLocalData(address: string, page: Page) {
  const value = openStored<Kept>(
    { prefix: 'grid-arcade:contest', page, storage: () => undefined },
    address,
    {
      isSound: ({ parcels }) => Array.isArray(parcels) && parcels.every(isSubmission),
      onFailure() {},
    },
  );
  const ownKey = drawToken();
  let kept: Kept = { parcels: [] };

  function look(stored: Kept | undefined) {
    kept = stored ?? kept;
    return stored;
  }

  function read(): Kept {
    value.update(look);
    return kept;
  }

  /** An edit may run more than once, on what another tab has written meanwhile. */
  function change(edit: (kept: Kept) => Partial<Kept>) {
    const before = read();
    const apply = (base: Kept) => ({ key: ownKey, ...base, ...edit(base) });
    kept = apply(before);
    value.update((stored) => {
      kept = apply(stored ?? before);
      return kept;
    });
  }

  return { read, change, key: () => read().key ?? ownKey };
}

/** What one browser keeps of one contest. */
export type LocalData = ReturnType<typeof openLocalData>;
