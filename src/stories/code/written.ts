/** The code of values that cannot be printed, such as pilots. */
export const writings = new Map<unknown, { code: string; definition?: string }>();

/** Tells "Show code" how a value is written, and the source that defines it if it is not the kit's. */
export function written<Value>(value: Value, code: string, definition?: string): Value {
  writings.set(value, { code, definition });
  return value;
}
