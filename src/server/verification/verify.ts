// Decides what a replay earns: by the rules that its attempt began under, its seed and the server's clock.
import { MOVE_MS } from '../../engine/contest/protocol.js';
import type { Kinds } from '../../engine/core/game.js';
import { statedSize } from '../../engine/replay/json.js';
import { openInSteps, playThrough, type Opened } from '../../engine/replay/open.js';
import type { Mark } from '../../engine/replay/playback.js';
import type { ReplayData } from '../../engine/replay/record.js';
import { workFor, type Work } from '../../engine/replay/work.js';
import { createBudget } from '../budget.js';
import type { Context } from '../context.js';
import type { Attempt } from '../database/schema.js';
import type { Player } from '../players.js';
import { Refusal } from '../refusal.js';
import { sleep } from '../sleep.js';
import { rulesOfVersion, type Rules } from '../storedRules.js';
import { WAIT_MS } from '../timeout.js';
import { watchOpening } from './copies.js';

/** How long one replay is played before other requests have their turn. */
const SLICE_MS = 4;

/** Clocks differ a little, and a server's may be set back while a game is played. */
const CLOCK_DRIFT = 0.02;
const CLOCK_STEP_MS = 5000;

/** What a limit on pausing leaves to a slow network and to a device that falls behind. */
const NETWORK_MS = 15_000;
const SLOW_DEVICE = 0.1;

/** The most that a replay unpacks to: room for its options, and for a new input on every frame. */
const HEAD_BYTES = 100_000;
const INPUT_BYTES = 24;
const FRAME_MS = 16;
const MAX_BYTES = 8_000_000;

/** Each refused replay has cost a verification, so an attempt is not tried without end. */
const MAX_REFUSALS = 5;

const MAX_REASON_LENGTH = 500;

/** Counted in bytes of JSON, each of which takes about ten of memory. */
const takeRoom = createBudget(1.5 * MAX_BYTES, MAX_BYTES);

function sizeOf(text: string) {
  try {
    return statedSize(text);
  } catch {
    // Opening it will say what is wrong.
    return text.length;
  }
}

/**
 * Does the work for one replay once the process has room for it. A player's replays take turns, so
 * that each finds what the last has stored. Small ones wait for room, and large ones are sent back.
 */
export async function whenThereIsRoom<Result>(
  { timedOut }: Context,
  { id, network }: Player,
  text: string,
  work: () => Promise<Result>,
): Promise<Result> {
  const bytes = Math.min(MAX_BYTES, Math.max(HEAD_BYTES, sizeOf(text)));
  const waitMs = bytes < MAX_BYTES / 8 ? WAIT_MS : 0;
  const release = await takeRoom({ bytes, network: network.stated, player: id }, waitMs);
  return Promise.race([work(), timedOut]).finally(release);
}

/** Long replays wait in one line, so that however many there are, one slice runs between requests. */
let line = Promise.resolve();

async function inSlices<Result>({ keepAlive }: Context, work: Work<Result>): Promise<Result> {
  try {
    for (;;) {
      const step = workFor(work, SLICE_MS);
      keepAlive();
      if (step.done) return step.value;
      line = line.then(() => sleep(0));
      await line;
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const reason = error instanceof Error ? error.message : `${error}`;
    throw new Refusal('bad-replay', reason.slice(0, MAX_REASON_LENGTH));
  }
}

const elapsedSince = ({ now }: Context, attempt: Attempt) => Math.max(0, now - attempt.started_at);

/** The longest game that can have been played in so many milliseconds by the server's clock. */
const allowedIn = (elapsedMs: number) => Math.ceil(elapsedMs * (1 + CLOCK_DRIFT) + CLOCK_STEP_MS);

/** Reads the replay of a game of at most `elapsedMs`, without playing it. */
async function open(context: Context, rules: Rules, elapsedMs: number, text: string) {
  const { game, firstTickMs } = context.config;
  const inputMs = game.turns ? MOVE_MS : Math.min(FRAME_MS, firstTickMs);
  const inputBytes = Math.ceil((INPUT_BYTES * allowedIn(elapsedMs)) / inputMs);
  const headBytes = HEAD_BYTES + 3 * JSON.stringify(rules.resolved).length;
  const maxBytes = headBytes + Math.min(MAX_BYTES, inputBytes);
  return inSlices(context, openInSteps(text, game, { maxBytes }, rules.resolved));
}

/** Reads a replay that is sent again for an entry of `elapsedMs`. */
export async function reopen(
  context: Context,
  inForce: Rules,
  attempt: Attempt,
  elapsedMs: number,
  text: string,
): Promise<ReplayData> {
  const rules = await rulesOfVersion(context, inForce, attempt.rules_version);
  return (await open(context, rules, elapsedMs, text)).replay;
}

/** Plays a replay, and stops as soon as it has run longer than the server's clock allows. */
async function play(
  context: Context,
  opened: Opened<Kinds>,
  allowedMs: number,
  onMark?: (mark: Mark<Kinds>) => void,
) {
  const { turns } = context.config.game;
  const durationOf = (mark: Mark<Kinds>) => (turns ? mark.frame.tick * MOVE_MS : mark.elapsedMs);
  const end = await inSlices(
    context,
    playThrough(opened, (mark) => {
      const durationMs = durationOf(mark);
      if (durationMs <= allowedMs) return onMark?.(mark);
      const wholeMs = Math.ceil((durationMs * opened.replay.ticks) / mark.frame.tick);
      const reason = 'The game is longer than the time since its seed was issued.';
      throw new Refusal('too-fast', reason, wholeMs - allowedMs + CLOCK_STEP_MS);
    }),
  );
  const { scores, outcome } = end.frame.status;
  const durationMs = Math.round(durationOf(end));
  return { score: scores[0] ?? 0, finished: outcome !== undefined, durationMs };
}

async function judge(context: Context, rules: Rules, attempt: Attempt, text: string) {
  const elapsedMs = elapsedSince(context, attempt);
  const opened = await open(context, rules, elapsedMs, text);
  const { version, game, seed, actions, ticks, inputs, piloted } = opened.replay;
  if (seed !== attempt.seed) {
    throw new Refusal(
      'bad-replay',
      "The replay's seed is not the one that this attempt was issued.",
    );
  }
  if (piloted?.includes(true)) throw new Refusal('piloted', "A pilot's game does not count.");

  const copies = rules.dailySeed ? watchOpening(context, attempt, opened.replay) : undefined;
  const result = await play(context, opened, allowedIn(elapsedMs), copies?.onMark);
  const { maxPauseMs = Infinity } = rules;
  if (elapsedMs > result.durationMs * (1 + SLOW_DEVICE) + maxPauseMs + NETWORK_MS) {
    throw new Refusal('paused-too-long', `A game may be paused for ${maxPauseMs} ms in all.`);
  }
  /** Only what was played. The sender's options may hold more than the game reads. */
  const replay: ReplayData = {
    version,
    game,
    seed,
    options: rules.resolved,
    actions,
    ticks,
    inputs,
  };
  return { ...result, elapsedMs, replay, opening: await copies?.check() };
}

/** Plays an attempt's replay and says what it earns, or refuses it and counts that against the attempt. */
export async function verifyGame(
  context: Context,
  inForce: Rules,
  attempt: Attempt,
  text: string,
  leastScore = -Infinity,
) {
  if (attempt.refusals >= MAX_REFUSALS) {
    throw new Refusal('attempt-used', `This attempt has had ${MAX_REFUSALS} replays refused.`);
  }
  const rules = await rulesOfVersion(context, inForce, attempt.rules_version);
  try {
    const game = await judge(context, rules, attempt, text);
    if (game.score < leastScore) {
      throw new Refusal('not-earned', `The replay scores ${game.score}.`);
    }
    return game;
  } catch (error) {
    if (error instanceof Refusal) {
      await context.db
        .updateTable('arcade_attempts')
        .set((row) => ({ refusals: row('refusals', '+', 1), renewable: 0 }))
        .where('id', '=', attempt.id)
        .execute();
    }
    throw error;
  }
}
