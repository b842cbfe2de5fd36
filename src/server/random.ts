const RANGE = 2 ** 32;

/** A whole number from 0 to below `count`, each as likely, by the system's cryptographic randomness. */
export function randomBelow(count: number): number {
  const fairRange = RANGE - (RANGE % count);
  for (;;) {
    const [value = 0] = crypto.getRandomValues(new Uint32Array(1));
    if (value < fairRange) return value % count;
  }
}
