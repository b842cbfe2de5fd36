/** Words any value for an error, briefly. */
export function show(value: unknown): string {
  if (typeof value === 'string') return JSON.stringify(value.slice(0, 60));
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'object' && value) return Array.isArray(value) ? 'a list' : 'an object';
  return String(value);
}

/** Throws the kit's error for bad input: what it is, the value that came, and what is allowed. */
export function refuse(name: string, value: unknown, allowed: string): never {
  throw new Error(`${name} must be ${allowed}, but is ${show(value)}.`);
}

/** Words a list of allowed values for `refuse`. */
export const anyOf = (choices: readonly unknown[]): string =>
  choices.length ? `one of ${choices.map(show).join(', ')}` : 'left out';

/** Throws the kit's error for a name that it does not know, which is mostly a misspelling. */
export function refuseUnknown(name: string, value: unknown, known: object): never {
  const names = Object.keys(known).join(', ');
  throw new Error(`${name}, given as ${show(value)}, is unknown. Known are: ${names}.`);
}

function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'list';
  return value === null ? 'null' : typeof value;
}

/** Refuses a value that is not of a kind such as `'a list'` or `'an object'`. */
export function checkKind(value: unknown, kind: string, name: string): void {
  if (!kind.endsWith(` ${kindOf(value)}`)) refuse(name, value, kind);
}

/** Refuses anything but an object whose keys are all `known`. Another key is mostly a misspelling. */
export function checkKeys(value: unknown, known: readonly string[], name: string): void {
  checkKind(value, 'an object', name);
  for (const key in value as object) {
    if (!known.includes(key)) refuse(`${name}: each key`, key, anyOf(known));
  }
}

/** Refuses what could not be written on a tile or a sprite. */
export function checkText(text: unknown, name: string): void {
  if (typeof text !== 'string' && !Number.isFinite(text)) {
    refuse(name, text, 'a string or a number');
  }
}
