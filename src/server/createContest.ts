import type { Kinds } from '../engine/core/game.js';
import { configure } from './config.js';
import { connect } from './database/connect.js';
import { createHandler, type Handler } from './http/handler.js';
import { createOrganiser, type Organiser } from './organiser.js';
import type { ContestSettings } from './settings.js';

/** A contest's public route, and the organiser's functions. */
export interface Contest extends Organiser {
  /** Answers the page. Mount it on one path, for GET, POST and OPTIONS. */
  handler: Handler;
  /** Closes the database, once the requests that are using it have their answers. */
  close(): Promise<void>;
}

/**
 * A contest for any game: it issues seeds, verifies entries, ranks them and gives rewards. Bad
 * settings throw at once. The database is opened, and its tables made, when it is first needed.
 */
export function createContest<K extends Kinds>(settings: ContestSettings<K>): Contest {
  const config = configure(settings);
  const connection = connect(config.database, config.onError);
  return {
    ...createOrganiser((work) => connection.use((db) => work({ config, db, now: config.now() }))),
    handler: createHandler(config, connection),
    close: connection.close,
  };
}
