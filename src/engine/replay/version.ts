import { refuse } from '../core/refuse.js';

/** The newest format. */
const REPLAY_VERSION = 2;

/** The oldest format that can hold a replay, so that it opens in as many releases as can play it. */
export const versionFor = (hasTaps: boolean): number => (hasTaps ? 2 : 1);

/** Refuses a format that this release does not know, before anything else of it is read. */
export function checkVersion(version: unknown): void {
  if (Number.isInteger(version) && (version as number) > REPLAY_VERSION) {
    throw new Error(
      `The replay is from a newer version of grid-arcade: its format is version ${version}, and this release reads up to version ${REPLAY_VERSION}.`,
    );
  }
  if (version !== 1 && version !== 2) refuse("The replay's version", version, '1 or 2');
}
