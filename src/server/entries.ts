import type { ReplayData } from '../engine/replay/record.js';
import { toShareCode } from '../engine/replay/shareCode.js';
import { ownAttempt } from './attempts.js';
import type { Context } from './context.js';
import type { Attempt } from './database/schema.js';
import { digest } from './digest.js';
import { rankAgain } from './leaderboard.js';
import { asPlayer, entriesWithPlayers, type Player } from './players.js';
import { countingRefusals, openEntry, playEntry } from './referee.js';
import { Refusal } from './refusal.js';
import { earnRewards } from './rewards.js';

/** Some thirty changes of input. Two people may well play a shorter game alike, tick for tick. */
const MIN_COPY_LENGTH = 64;

type Stored = { fingerprint: string | null; score: number | null; late: number | null };

const fingerprintOf = ({ seed, ticks, inputs }: ReplayData) => digest(seed, ticks, inputs);

/** On a shared seed, a replay from the leaderboard would verify for whoever sent it in again. */
async function checkIsNoCopy(context: Context, id: string, replay: ReplayData, print: string) {
  const { dailySeed, game } = context.config;
  // A puzzle has a best line of moves, which many find.
  if (!dailySeed || game.turns || replay.inputs.flat().length < MIN_COPY_LENGTH) return;
  const original = await context.db
    .selectFrom('arcade_entries')
    .select('id')
    .where('fingerprint', '=', print)
    .where('id', '!=', id)
    .executeTakeFirst();
  if (original) throw new Refusal('bad-replay', 'The replay is a copy of an earlier entry.');
}

/** Whether the leaderboard that an attempt was played for is final. */
function isLate({ config, now }: Context, attempt: Attempt): boolean {
  const { end } = config.calendar.spanAt(config.period, attempt.started_at);
  return now >= Math.min(end, config.closesAt) + config.graceMs;
}

/** Verifies a replay, and makes the row that would store it. */
async function verified(context: Context, attempt: Attempt, text: string) {
  const { id, contest, player, period } = attempt;
  const opened = await openEntry(context, attempt, text);
  const fingerprint = await fingerprintOf(opened.replay);
  await checkIsNoCopy(context, id, opened.replay, fingerprint);
  const { score, finished, durationMs, elapsedMs } = await playEntry(context, attempt, opened);
  return {
    id,
    contest,
    player,
    period,
    score,
    finished: finished ? 1 : 0,
    late: isLate(context, attempt) ? 1 : 0,
    hidden: 0,
    duration_ms: durationMs,
    elapsed_ms: elapsedMs,
    entered_at: context.now,
    fingerprint,
    replay: toShareCode(opened.replay),
  } as const;
}

/** The answer to an entry that has been stored: the same again for the same game. */
function answerFor(stored: Stored, fingerprint: string) {
  if (stored.fingerprint !== fingerprint) {
    throw new Refusal('attempt-used', 'This attempt has been entered with another replay.');
  }
  return { score: Number(stored.score), late: !!stored.late };
}

/** Verifies, stores and ranks the replay that ends an attempt. The same one again changes nothing. */
export async function enter(context: Context, player: Player, id: string, text: string) {
  const attempt = await ownAttempt(context, player, id);
  if (attempt.fingerprint) {
    const { replay } = await openEntry(context, attempt, text);
    return answerFor(attempt, await fingerprintOf(replay));
  }

  const entry = await countingRefusals(context, attempt, () => verified(context, attempt, text));
  const stored = await asPlayer(context, player, async (locked) => {
    // While the replay was played, the player may have been erased, or a twin of it stored.
    const twin = await ownAttempt(locked, player, id);
    if (twin.fingerprint) return twin;
    await locked.db.insertInto('arcade_entries').values(entry).execute();
    await earnRewards(locked, attempt, entry.score);
    await rankAgain(locked, player.id, attempt.period);
    return entry;
  });
  return answerFor(stored, entry.fingerprint);
}

/** The share code of an entry that visitors may see. */
export async function publicReplay(context: Context, id: string): Promise<string> {
  const entry = await entriesWithPlayers(context)
    .select('replay')
    .where((is) => is.and({ id, hidden: 0, banned: 0 }))
    .executeTakeFirst();
  if (!entry) throw new Refusal('unknown-entry', 'There is no such entry.');
  return entry.replay;
}
