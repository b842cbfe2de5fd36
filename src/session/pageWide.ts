/**
 * One value for the whole page, under a name. A page may hold several copies of the kit, as when it
 * loads the scripts of two games, and a module's own variable would be there once for each.
 */
export function pageWide<Value>(name: string, create: () => Value): Value {
  const page = globalThis as Record<symbol, Value | undefined>;
  const key = Symbol.for(`grid-arcade ${name}`);
  page[key] ??= create();
  return page[key];
}
