/** Something that happens, and those who listen for it, in the order in which they came. */
export function createSignal<Args extends unknown[]>() {
  const listeners = new Set<(...args: Args) => void>();
  return {
    /** Adds a listener, and returns what removes it. */
    listen(listener: (...args: Args) => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    emit(...args: Args): void {
      for (const listener of listeners) listener(...args);
    },
  };
}
