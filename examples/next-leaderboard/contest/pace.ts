/** For the network, a short pause and a device that stalls now and then. */
const GRACE_MS = 30_000;
const TOLERANCE = 0.1;

/**
 * Compares how long a replay's ticks take with how long its seed was out, by the server's clock.
 * A replay cannot show by itself that it was played in slow motion, or computed in an instant.
 */
export function paceFault(durationMs: number, elapsedMs: number): string | undefined {
  if (elapsedMs < durationMs * (1 - TOLERANCE)) return 'The game came back too soon.';
  if (elapsedMs > durationMs * (1 + TOLERANCE) + GRACE_MS) return 'The game was slowed or paused.';
}
