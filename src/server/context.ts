import type { Config } from './config.js';
import type { OpenDatabase } from './database/schema.js';

/** What one request, or one call of the organiser's, works with. */
export interface Context extends OpenDatabase {
  config: Config;
  /** When it arrived. Waiting for the database or for other requests is not the player's time. */
  now: number;
  /** Says that long work is getting on, so that it does not time out. */
  keepAlive(): void;
  /** Whether it has put anything in the outbox, which is then delivered before the answer. */
  outbox: { hasNew: boolean };
}
