import { refuse } from '../core/refuse.js';
import { REPLAY_VERSION } from './record.js';

/** Refuses a format that this release does not know, before anything else of it is read. */
export function checkVersion(version: unknown): void {
  if (Number.isInteger(version) && (version as number) > REPLAY_VERSION) {
    throw new Error(
      `The replay is from a newer version of grid-arcade: its format is version ${version}, and this release reads up to version ${REPLAY_VERSION}.`,
    );
  }
  if (version !== REPLAY_VERSION) refuse("The replay's version", version, `${REPLAY_VERSION}`);
}
