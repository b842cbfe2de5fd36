import * as kit from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
// eslint-disable-next-line no-restricted-imports -- Only this module says which exports are languages.
import * as translations from '../../looks/translations/index.js';

/** Every translation, by the name of its export. */
export const LANGUAGES: Record<string, kit.Labels> = { ...translations };

/** Every public value, with its name and its entry point. */
export const publicExports = Object.entries({
  'grid-arcade': kit,
  'grid-arcade/engine': engine,
}).flatMap(([from, module]) =>
  Object.entries<unknown>(module).map(([name, value]) => ({ name, value, from })),
);

/** The public export that a value is, if any. A number that equals a constant is just a number. */
export const exportOf = (value: unknown) =>
  typeof value === 'number' ? undefined : publicExports.find((each) => each.value === value);

/** The exports whose names end in a word, such as every `…Theme`. */
export const exportsLike = (pattern: RegExp): Record<string, unknown> =>
  Object.fromEntries(
    publicExports.filter(({ name }) => pattern.test(name)).map(({ name, value }) => [name, value]),
  );
