import type { ReplaySource } from '../../engine/replay/parse.js';

/** Where texts are kept by name. `localStorage` is one; each method may also return a promise. */
export interface GameStorage {
  getItem(key: string): string | null | undefined | Promise<string | null | undefined>;
  setItem(key: string, value: string): unknown;
  removeItem(key: string): unknown;
}

/** The props, beside `storageKey`, that keep and continue games. */
export interface StorageSettings {
  /** Takes the place of `localStorage`. */
  storage?: GameStorage;
  /** Keeps an unfinished game under `storageKey`, and brings it back, paused, after a reload. */
  autoSave?: boolean;
  /** A saved game to continue: a replay that was played by the same rule props. */
  resume?: ReplaySource | null;
}
