import { anyOf, refuse, refuseUnknown } from './refuse.js';

/** One declaration gives an option its type, its default and its check. */
export interface Option<Value> {
  readonly default: Value;
  /** Returns the value if it is allowed, and throws an error that names `name` if not. */
  check(value: unknown, name: string): Value;
  /**
   * For an option whose default mends the rules: the value that plays as before the option existed.
   * Replays from then get it, and stay valid.
   */
  readonly former?: Value;
  /** The range or the choices, for a form that edits the option. */
  readonly min?: number;
  readonly max?: number;
  readonly choices?: readonly Value[];
}

/** The declarations of a set of options. */
export type Declared<Options> = { readonly [Name in keyof Options]: Option<Options[Name]> };

/** The most columns, and the most rows, of any board. */
export const MAX_SIDE = 1000;

function ranged(kind: string, isKind: (value: unknown) => boolean) {
  return (initial: number, min: number, max: number): Option<number> => ({
    default: initial,
    min,
    max,
    check: (value, name) =>
      isKind(value) && (value as number) >= min && (value as number) <= max
        ? (value as number) + 0 // JSON would not keep a −0
        : refuse(name, value, `${kind} from ${min} to ${max}`),
  });
}

/** Declares a whole-number option: its default, least and greatest value. */
export const integer = /* @__PURE__ */ ranged('an integer', Number.isInteger);

/** Declares an option that may have a fraction, such as `tickMs`: its default, least and greatest value. */
export const decimal = /* @__PURE__ */ ranged('a number', Number.isFinite);

/** Declares an option with a few allowed values. The first is the default. */
export const oneOf = <const Value>(...choices: [Value, ...Value[]]): Option<Value> => ({
  default: choices[0],
  choices,
  check: (value, name) =>
    choices.includes(value as Value) ? (value as Value) : refuse(name, value, anyOf(choices)),
});

/** Declares an option that is on or off. */
export const flag = (initial: boolean): Option<boolean> => oneOf(initial, !initial);

/**
 * Fills in the options that have a `former` value and are not given: as `recorded` has them, or else
 * with that value. So a game goes on, and is judged, by the rules that it began under.
 */
export function withFormer<Given extends object>(
  declared: Readonly<Record<string, Option<unknown>>>,
  given: Given,
  recorded: object = {},
): Given {
  const valueIn = (options: object, name: string) => (options as Record<string, unknown>)[name];
  const filled = Object.entries(declared)
    .filter(([, { former }]) => former !== undefined)
    .map(([name, { former }]) => [name, valueIn(given, name) ?? valueIn(recorded, name) ?? former]);
  return { ...given, ...(Object.fromEntries(filled) as object) };
}

/** Checks an object against its declarations and fills in defaults. `path` goes before each name. */
export function checkFields<Options>(
  declared: Declared<Options>,
  given: object,
  path: string,
): Options {
  const options = {} as Options;
  for (const name in declared) options[name] = declared[name].default;
  for (const [key, value] of Object.entries(given)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(declared, key)) refuseUnknown(path + key, value, declared);
    const name = key as keyof Options;
    options[name] = declared[name].check(value, path + key);
  }
  return options;
}
