/** The code of values that cannot be printed, such as pilots. */
export const writings = new Map<unknown, { code: string; definition?: string }>();

/** Tells "Show code" how a value is written, and the source that defines it if it is not the kit's. */
export function written<Value>(value: Value, code: string, definition?: string): Value {
  writings.set(value, { code, definition });
  return value;
}

/** The two parts of each object that `extended` has made. */
export const spreads = new WeakMap<object, { base: object; own: object }>();

/** `{ ...base, ...own }`, which "Show code" writes in that way too. */
export function extended<Value extends object>(base: Value | undefined, own: Value): Value {
  const whole = { ...base, ...own };
  if (base) spreads.set(whole, { base, own });
  return whole;
}
