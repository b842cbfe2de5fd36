import { anyOf, refuse } from '../../engine/core/refuse.js';

/** Refuses anything but an object and, if they are listed, any names but the `known` ones. */
export function checkNames(name: string, given: unknown = {}, known?: string[]): void {
  if (typeof given !== 'object') refuse(name, given, 'an object');
  for (const key in given as object) {
    if (known && !known.includes(key)) refuse(`A name in ${name}`, key, anyOf(known));
  }
}
