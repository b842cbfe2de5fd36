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
  /** Its game may still go on. It is sent only if the page that plays it has gone. */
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

/** A Play whose game has not moved. Its nonce gets the same attempt again, and spends no other. */
export interface Unplayed {
  text: string;
  /** From then on, too much of the attempt's time has run. */
  staleAt: number;
  /** How many games were left before it. */
  gamesLeft?: number;
  /** Missing until the server has answered. */
  attempt?: string;
  /** The server has given it a new seed and clock, which it does only once. */
  isRenewed?: boolean;
}

/** What a browser keeps of one contest. */
export interface Kept {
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
