import type { Page } from '../core.js';
import { openStored } from '../storage/storedValue.js';
import type { Trouble } from './ask.js';

/** An entry, or a claim of a reward, that the server has yet to take. */
export interface Submission {
  attempt: string;
  replay: string;
  /** What the game has scored, and how long it has stood still. Older data has neither. */
  score?: number;
  pausedMs?: number;
  /** The score of the reward that it claims. An entry has none. */
  claims?: number;
  /** The server refuses a game that comes sooner than it could be played, as one in step mode may. */
  notBefore: number;
  /** A snapshot of a game in play. It is sent only if the page that plays it has gone. */
  isDraft?: boolean;
}

/** What has become of a game's entry. One that is `waiting` is sent again. */
export interface Receipt {
  attempt: string;
  status: 'sending' | 'waiting' | 'counted' | 'late' | 'refused';
  score?: number;
  /** `delayed`: the game was within its limit on pausing, but the entry took too long to arrive. */
  trouble?: Trouble | 'delayed';
  /** When the day or week that it was played for began. */
  periodStart?: number;
}

/** Whether the server has yet to take or refuse an entry, or the game has not been entered at all. */
export const isPending = (receipt: Receipt | undefined): boolean =>
  !receipt || receipt.status === 'sending' || receipt.status === 'waiting';

/** An attempt whose game has had no tick. Starting with its nonce, `text`, reuses it and spends no other. */
export interface Unplayed {
  text: string;
  /** From then on, too much of the attempt's time has run. */
  staleAt: number;
  /** Missing until the server has answered. */
  attempt?: string;
  /** The server has given it a new seed and clock, which it does only once. */
  isRenewed?: boolean;
}

/** What a browser stores for one contest. The field names are part of the stored format. */
export interface StoredContest {
  /** An anonymous player's secret. */
  key?: string;
  /** A name that the server has yet to take. */
  name?: string;
  nonce?: Unplayed;
  /** What became of the last game, until the player has seen it on an end screen or plays again. */
  untold?: Receipt;
  /** The scores of the rewards that were reached here, until `onReward` has heard of their codes. */
  unannounced?: number[];
  /** Where a sign-up's code was sent, until it is typed in or expires. */
  mailed?: { email: string; expiresAt: number };
  /** The outbox. */
  parcels: Submission[];
}

/** A random text that can serve as a key or a nonce. */
export const randomToken = (): string =>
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
  const value = openStored<StoredContest>(
    { prefix: 'grid-arcade:contest', page, storage: () => undefined },
    address,
    {
      isValid: ({ parcels }) => Array.isArray(parcels) && parcels.every(isSubmission),
      onFailure() {},
    },
  );
  const ownKey = randomToken();
  let cached: StoredContest = { parcels: [] };

  function remember(stored: StoredContest | undefined) {
    cached = stored ?? cached;
    return stored;
  }

  function read(): StoredContest {
    value.update(remember);
    return cached;
  }

  /** An edit may run more than once, on what another tab has written meanwhile. */
  function change(edit: (stored: StoredContest) => Partial<StoredContest>) {
    const before = read();
    const apply = (base: StoredContest) => ({ key: ownKey, ...base, ...edit(base) });
    cached = apply(before);
    value.update((stored) => {
      cached = apply(stored ?? before);
      return cached;
    });
  }

  return { read, change, key: () => read().key ?? ownKey };
}

/** What one browser keeps of one contest. */
export type LocalData = ReturnType<typeof openLocalData>;
