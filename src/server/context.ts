import type { Config } from './config.js';
import type { Database } from './database/schema.js';

/** What one request, or one call of the organiser's, works with. */
export interface Context {
  config: Config;
  db: Database;
  /** When it arrived. Waiting for the database or for other requests is not the player's time. */
  now: number;
}
