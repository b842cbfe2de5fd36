// Decides what a replay earns: by the contest's rules, the attempt's seed and the server's clock.
import { MOVE_MS } from '../engine/contest/protocol.js';
import type { Kinds } from '../engine/core/game.js';
import { openInSteps, playThrough, type Opened } from '../engine/replay/open.js';
import type { Mark } from '../engine/replay/playback.js';
import { workFor, type Work } from '../engine/replay/work.js';
import type { Context } from './context.js';
import type { Attempt } from './database/schema.js';
import { Refusal } from './refusal.js';
import { sleep } from './sleep.js';

/** How long one replay is played before other requests have their turn. */
const SLICE_MS = 4;

/** Clocks differ a little: a device's from the server's, and one server's from another's. */
const CLOCK_DRIFT = 0.02;
const CLOCK_SKEW_MS = 500;

/** What a limit on pausing leaves to a slow network and to a device that falls behind. */
const NETWORK_MS = 15_000;
const SLOW_DEVICE = 0.1;

/** The most that a replay unpacks to: room for its options, and for 500 inputs a second. */
const HEAD_BYTES = 100_000;
const BYTES_A_MS = 8;
const MAX_BYTES = 16_000_000;

/** Each refused replay has cost a verification, so an attempt is not tried without end. */
const MAX_REFUSALS = 5;

/** Long replays wait in one line, so that however many there are, one slice runs between requests. */
let line = Promise.resolve();

async function inSlices<Result>(work: Work<Result>): Promise<Result> {
  try {
    for (;;) {
      const step = workFor(work, SLICE_MS);
      if (step.done) return step.value;
      line = line.then(() => sleep(0));
      await line;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal('bad-replay', error instanceof Error ? error.message : `${error}`);
  }
}

/** The longest game that can have been played since the seed was issued. */
const allowedMs = ({ now }: Context, attempt: Attempt) =>
  Math.ceil(Math.max(0, now - attempt.started_at) * (1 + CLOCK_DRIFT) + CLOCK_SKEW_MS);

/** Reads a replay without playing it. Refuses one of other rules or another seed. */
export async function openEntry(context: Context, attempt: Attempt, text: string) {
  const { game, resolved, options } = context.config;
  const headBytes = HEAD_BYTES + 3 * JSON.stringify([options, resolved]).length;
  const maxBytes = Math.min(MAX_BYTES, headBytes + BYTES_A_MS * allowedMs(context, attempt));
  const opened = await inSlices(openInSteps(text, game, { maxBytes }, resolved));
  if (opened.replay.seed !== attempt.seed) {
    throw new Refusal(
      'bad-replay',
      "The replay's seed is not the one that this attempt was issued.",
    );
  }
  return opened;
}

/** Plays a replay, and stops as soon as it has run longer than the server's clock allows. */
export async function playEntry(context: Context, attempt: Attempt, opened: Opened<Kinds>) {
  const { game, maxPauseMs = Infinity } = context.config;
  const allowed = allowedMs(context, attempt);
  const durationOf = (mark: Mark<Kinds>) =>
    game.turns ? mark.frame.tick * MOVE_MS : mark.elapsedMs;

  const end = await inSlices(
    playThrough(opened, (mark) => {
      if (durationOf(mark) <= allowed) return;
      throw new Refusal('too-fast', 'The game is longer than the time since its seed was issued.');
    }),
  );
  const durationMs = Math.round(durationOf(end));
  const elapsedMs = context.now - attempt.started_at;
  if (elapsedMs > durationMs * (1 + SLOW_DEVICE) + maxPauseMs + NETWORK_MS) {
    throw new Refusal('paused-too-long', `A game may be paused for ${maxPauseMs} ms in all.`);
  }
  const { scores, outcome } = end.frame.status;
  return { score: scores[0] ?? 0, finished: outcome !== undefined, durationMs, elapsedMs };
}

/** Runs the checks of a replay, and counts a refusal against its attempt. */
export async function countingRefusals<Result>(
  { db }: Context,
  attempt: Attempt,
  check: () => Promise<Result>,
): Promise<Result> {
  if (attempt.refusals >= MAX_REFUSALS) {
    throw new Refusal('attempt-used', `This attempt has had ${MAX_REFUSALS} replays refused.`);
  }
  try {
    return await check();
  } catch (error) {
    if (error instanceof Refusal) {
      await db
        .updateTable('arcade_attempts')
        .set((row) => ({ refusals: row('refusals', '+', 1) }))
        .where('id', '=', attempt.id)
        .execute();
    }
    throw error;
  }
}
