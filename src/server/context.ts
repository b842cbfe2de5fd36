import type { Config } from './config.js';
import type { OpenDatabase } from './database/schema.js';
import type { Timeout } from './timeout.js';

/** What one request, or one call of the organiser's, works with. */
export interface Context extends OpenDatabase, Timeout {
  config: Config;
  /** When it arrived. Waiting for the database or for other requests is not the player's time. */
  now: number;
  outbox: {
    /** Whether the contest's server has `onEvent`. */
    hasHook: boolean;
    /** Whether this work has put anything in, which is then delivered before the answer. */
    hasNew: boolean;
  };
}
