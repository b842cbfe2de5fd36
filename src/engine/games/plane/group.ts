import { checkFields, type Declared, type Option } from '../../core/options.js';
import { refuse } from '../../core/refuse.js';

/** Declares an option that is an object of options. What is left out takes `defaults`, then its own. */
export function group<Fields>(declared: Declared<Fields>, defaults?: Partial<Fields>) {
  const check = (value: unknown, name: string): Fields => {
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      refuse(name, value, 'an object');
    }
    const given = Object.entries(value).filter(([, field]) => field !== undefined);
    return checkFields(declared, { ...defaults, ...Object.fromEntries(given) }, `${name}.`);
  };
  return { default: check({}, ''), check } satisfies Option<Fields>;
}

/** Declares an option that is a list of `min` to `max` items. */
export function list<Item>(item: Option<Item>, min: number, max: number): Option<readonly Item[]> {
  return {
    default: Array.from({ length: min }, () => item.default),
    check(value, name) {
      if (!Array.isArray(value)) refuse(name, value, 'a list');
      if (value.length < min || value.length > max) {
        refuse(`${name}.length`, value.length, `from ${min} to ${max}`);
      }
      return Array.from(value, (each, index) => item.check(each, `${name}[${index}]`));
    },
  };
}
