import type { Game } from '../../engine/core/game.js';
import { stateFromSeed } from '../../engine/core/random.js';

export const STORAGE_VERSION = 1;

/** Where one visitor's best score and saved games for one set of rules are kept. */
export interface Location {
  storageKey: string;
  /** What its keys begin with: the `storageKey`, the game and the rules. */
  prefix: string;
  /** Tells the site's storages apart: 0 for none, and one more for each other visitor's. */
  storage: number;
}

/** Each value that is not the usual one, as `path=value`. */
function differences(value: unknown, usual: unknown, path: string): string[] {
  if (typeof value !== 'object' || !value) {
    return value === usual ? [] : [`${path}=${JSON.stringify(value)}`];
  }
  return Object.getOwnPropertyNames(value).flatMap((name) =>
    differences(Object(value)[name], Object(usual)[name], `${path}.${name}`),
  );
}

/**
 * Names a game and its rules, whatever the seed. Only options that differ from their defaults
 * count, so that the name outlasts a release that adds options.
 */
export function rulesKey(game: Game, options: object): string {
  const defaults = Object.entries(game.options).map(([name, option]) => [name, option.default]);
  const rules = differences(options, Object.fromEntries(defaults), '').sort().join();
  return `${game.id}:${(stateFromSeed(rules) >>> 0).toString(36)}`;
}
