import { checkFields, integer, MAX_SIDE, type Declared } from '../core/options.js';
import { refuse } from '../core/refuse.js';
import { stopwatch, type Work } from './work.js';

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
  /** The most milliseconds that playing it through may take this machine. 10,000 unless given. */
  maxMs: number;
}

/** Checks the limits that were given, and fills in the others. */
export function checkLimits(given: Partial<ReplayLimits>): ReplayLimits {
  const declared: Declared<ReplayLimits> = {
    maxBytes: integer(16_000_000, 0, Number.MAX_SAFE_INTEGER),
    maxTicks: integer(500_000, 0, Number.MAX_SAFE_INTEGER),
    maxCells: integer(250_000, 0, MAX_SIDE ** 2),
    maxSprites: integer(2000, 0, Number.MAX_SAFE_INTEGER),
    maxMs: integer(10_000, 0, Number.MAX_SAFE_INTEGER),
  };
  return checkFields(declared, given, 'The setting ');
}

/** Refuses a figure that is past its limit, and names the setting that raises it. */
export function within(limits: ReplayLimits, limit: keyof ReplayLimits, name: string, n: number) {
  if (n > limits[limit]) refuse(`The replay's ${name}`, n, `at most ${limits[limit]} (${limit})`);
}

/** How long a replay plays before its pace is judged. Most are done far sooner. */
const TRIAL_MS = 400;

/** Quick ticks are passed on together, since a step costs about as much as a tick of snake. */
const TICKS_A_STEP = 64;

/**
 * Passes on work that takes one step a tick, and refuses it once its pace shows that it would take
 * longer than `maxMs`. Only a clock can tell: any rules can make a tick dear, an own game's too.
 */
export function* withinTime<Result>(
  { maxMs }: ReplayLimits,
  ticks: number,
  work: Work<Result>,
): Work<Result> {
  let played = 0;
  let spentMs = 0;
  let lastMs = 0;
  for (;;) {
    const elapsed = stopwatch();
    let ms = 0;
    for (const last = played + TICKS_A_STEP; !ms && played < last; played++) {
      const step = work.next();
      if (step.done) return step.value;
      ms = elapsed();
    }
    // A step that is longer than the last was held up: the machine was busy, or asleep.
    spentMs += Math.min(ms, lastMs);
    lastMs = ms || lastMs;
    const wholeMs = Math.ceil((spentMs * ticks) / played);
    if (wholeMs > maxMs && spentMs > Math.min(TRIAL_MS, maxMs)) {
      throw new Error(
        `The replay is too much work: its ${ticks} ticks would take about ${wholeMs} ms to play through, and the limit is ${maxMs} (maxMs).`,
      );
    }
    yield;
  }
}
