import type { Organiser } from '../engine/contest/organiser.js';
import type { Kinds } from '../engine/core/game.js';
import { configure } from './config.js';
import { createHandler } from './http/handler.js';
import { createOrganiser } from './organiser/organiser.js';
import { createService } from './service.js';
import type { ContestSettings, Handler } from './settings.js';

/** A contest's route, and the organiser's functions. */
export interface Contest extends Organiser {
  /** Answers the page. Mount it on one path, for GET, POST and OPTIONS. */
  handler: Handler;
  /** Closes the database, once the requests that are using it have their answers. */
  close(): Promise<void>;
}

/**
 * A contest for any game: it issues seeds, verifies entries, ranks them and gives rewards. Bad
 * settings throw at once. The handler's first request opens the database and makes its tables.
 */
export function createContest<K extends Kinds>(settings: ContestSettings<K>): Contest {
  const config = configure(settings);
  const service = createService(config);
  return {
    ...createOrganiser(service.organise),
    handler: createHandler(config, service),
    close: service.close,
  };
}
