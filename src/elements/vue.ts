// When a bound value becomes `undefined`, Vue assigns `false` to a property that holds a boolean.
// Only its way there differs from a real `false`: it asks `prop in element`, and then reads the
// property for its type. Other frameworks do not read, and `game.sound = !game.sound` does not ask.

/** How far the running script has come on that way, and with which prop. */
let latest: { prop: PropertyKey; isRead: boolean } | undefined;

/** Notices `prop in element`, for the properties that a prototype inherits. */
export function watchLookups(prototype: object): void {
  const inherited = new Proxy(Object.getPrototypeOf(prototype) as object, {
    has(target, prop) {
      latest = { prop, isRead: false };
      queueMicrotask(() => (latest = undefined));
      return prop in target;
    },
  });
  Object.setPrototypeOf(prototype, inherited);
}

/** For a property's getter. */
export function noteRead(prop: string): void {
  latest = latest?.prop === prop && !latest.isRead ? { prop, isRead: true } : undefined;
}

/** For a property's setter: whether this value stands for `undefined`. */
export function isClearedByVue(prop: string, value: unknown): boolean {
  const isCleared = value === false && latest?.prop === prop && latest.isRead;
  latest = undefined;
  return isCleared;
}
