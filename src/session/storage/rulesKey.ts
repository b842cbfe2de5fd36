import type { Frame } from '../../engine/core/frame.js';
import { stateFromSeed } from '../../engine/core/random.js';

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
export function rulesKey({ game, options }: Frame): string {
  const defaults = Object.entries(game.options).map(([name, option]) => [name, option.default]);
  const rules = differences(options, Object.fromEntries(defaults), '').sort().join();
  return `${game.id}:${(stateFromSeed(rules) >>> 0).toString(36)}`;
}
