import { checkFields, integer, MAX_SIDE, type Declared } from '../core/options.js';
import { refuse } from '../core/refuse.js';

/** How much work a replay may ask for. */
export interface ReplayLimits {
  /** The most bytes of JSON, also once a share code is unpacked. 16,000,000 unless given. */
  maxBytes: number;
  /** The most ticks. 500,000 unless given: over two hours at 60 ticks a second. */
  maxTicks: number;
  /** The most cells of a board that the replay chooses for itself. 250,000 unless given. */
  maxCells: number;
  /** The most sprites at once, under options that the replay chooses for itself. 2,000 unless given. */
  maxSprites: number;
}

/** Checks the limits that were given, and fills in the others. */
export function checkLimits(given: Partial<ReplayLimits>): ReplayLimits {
  const declared: Declared<ReplayLimits> = {
    maxBytes: integer(16_000_000, 0, Number.MAX_SAFE_INTEGER),
    maxTicks: integer(500_000, 0, Number.MAX_SAFE_INTEGER),
    maxCells: integer(250_000, 0, MAX_SIDE ** 2),
    maxSprites: integer(2000, 0, Number.MAX_SAFE_INTEGER),
  };
  return checkFields(declared, given, 'The setting ');
}

/** Refuses a figure that is past its limit, and names the setting that raises it. */
export function within(limits: ReplayLimits, limit: keyof ReplayLimits, name: string, n: number) {
  if (n > limits[limit]) refuse(`The replay's ${name}`, n, `at most ${limits[limit]} (${limit})`);
}
