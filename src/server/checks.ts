// The pieces from which a contest's settings are declared.
import type { LocalText } from '../engine/contest/protocol.js';
import { checkFields, integer, type Declared, type Option } from '../engine/core/options.js';
import { checkKeys, checkKind } from '../engine/core/refuse.js';

/** The largest whole number that a setting can have. */
export const MOST = Number.MAX_SAFE_INTEGER;

type Check<Value> = Option<Value>['check'];

/** Declares a setting by its default, and by a check that returns what to use. */
export const setting = <Value>(initial: Value, check: Check<Value>): Option<Value> => ({
  default: initial,
  check,
});

export const optional = <Value>(check: Check<Value>) =>
  setting<Value | undefined>(undefined, check);

export const ofKind = <Value>(kind: string, initial: Value) =>
  setting(initial, (value, name) => {
    checkKind(value, kind, name);
    return value as Value;
  });

export const listOf = <Item>(check: Check<Item>) =>
  setting<Item[]>([], (list, name) => {
    checkKind(list, 'a list', name);
    return (list as unknown[]).map((item, i) => check(item, `${name}[${i}]`));
  });

export const checkString = ofKind('a string', '').check;

export const checkCount = integer(1, 1, MOST).check;

export function checkLocalText(value: unknown, name: string): LocalText {
  if (typeof value === 'string') return value;
  checkKind(value, 'a string or an object', name);
  for (const [language, words] of Object.entries(value as object)) {
    checkString(words, `${name}.${language}`);
  }
  return value as LocalText;
}

/** Checks an object of settings. The error for a misspelt one leaves out its value, which may be secret. */
export function checkGroup<Fields>(
  declared: Declared<Fields>,
  value: unknown,
  name: string,
  path = `${name}.`,
): Fields {
  checkKeys(value, Object.keys(declared), name);
  return checkFields(declared, value as object, path);
}
