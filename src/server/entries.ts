import { toShareCode } from '../engine/replay/shareCode.js';
import { ownAttempt } from './attempts.js';
import type { Context } from './context.js';
import type { Attempt, Tables } from './database/schema.js';
import { bestsOf, hidesReplays, negate, rankEntry } from './leaderboard.js';
import { queueEvent } from './outbox.js';
import { asPlayer, entriesWithPlayers, type Player } from './players.js';
import { Refusal } from './refusal.js';
import { earnRewards } from './rewards/earn.js';
import { isFinal } from './schedule.js';
import type { Rules } from './storedRules.js';
import { fingerprintOf, keepOpening } from './verification/copies.js';
import { reopen, verifyGame, whenThereIsRoom } from './verification/verify.js';

type Entry = Tables['arcade_entries'];
type Stored = { fingerprint: string | null; score: number | null; late: number | null };

/** The result of an entry that has been stored: the same again for the same game. */
function resultOf(stored: Stored, fingerprint: string) {
  if (stored.fingerprint !== fingerprint) {
    throw new Refusal('attempt-used', 'This attempt has been entered with another replay.');
  }
  return { score: Number(stored.score), late: !!stored.late };
}

/** Stores an entry unless its attempt has one. In the same query, it reads what the lock now protects. */
const insert = (context: Context, entry: Entry) =>
  context.db
    .insertInto('arcade_entries')
    .values(entry)
    .onConflict((conflict) => conflict.doNothing())
    .returning(({ selectFrom }) => [
      selectFrom('arcade_attempts as attempt')
        .select('attempt.started_at')
        .where('attempt.id', '=', entry.id)
        .as('started_at'),
      bestsOf(context, entry.period)
        .select('best.minus_score')
        .where('best.player', '=', entry.player)
        .as('minus_best'),
    ])
    .executeTakeFirst();

async function store(
  context: Context,
  player: Player,
  attempt: Attempt,
  entry: Entry,
  opening?: string,
): Promise<Stored> {
  const { id, score, late } = entry;
  const found = await insert(context, entry);
  // While the replay was played, another server may have stored a twin of it,
  if (!found) return ownAttempt(context, player, id);
  // or the player may have been erased, or the attempt renewed.
  if (found.started_at !== attempt.started_at) {
    throw new Refusal('unknown-attempt', 'The attempt is gone.');
  }
  await keepOpening(context, attempt, opening);
  await queueEvent(context, player.id, { type: 'entry', entry: id, score, late: !!late });
  await earnRewards(context, player, attempt, score);
  const before = found.minus_best === null ? undefined : negate(found.minus_best);
  if (!late) await rankEntry(context, entry, before);
  return entry;
}

/** Verifies, stores and ranks the replay that ends an attempt. The same one again changes nothing. */
export function enter(context: Context, rules: Rules, player: Player, id: string, text: string) {
  return whenThereIsRoom(context, player, text, async () => {
    const attempt = await ownAttempt(context, player, id);
    if (attempt.fingerprint) {
      const replay = await reopen(context, rules, attempt, Number(attempt.elapsed_ms), text);
      return { attempt, ...resultOf(attempt, await fingerprintOf(replay)) };
    }

    const game = await verifyGame(context, rules, attempt, text);
    const entry: Entry = {
      id,
      contest: attempt.contest,
      player: attempt.player,
      period: attempt.period,
      score: game.score,
      finished: game.finished ? 1 : 0,
      late: isFinal(context, attempt.period) ? 1 : 0,
      hidden: 0,
      duration_ms: game.durationMs,
      elapsed_ms: game.elapsedMs,
      entered_at: context.now,
      fingerprint: await fingerprintOf(game.replay),
      replay: toShareCode(game.replay),
    };
    const stored = await asPlayer(context, player, (locked) =>
      store(locked, player, attempt, entry, game.opening),
    );
    return { attempt, ...resultOf(stored, entry.fingerprint) };
  });
}

/** The share code of an entry that visitors may see, and its player's name. */
export async function publicReplay(context: Context, id: string) {
  const entry = await entriesWithPlayers(context)
    .select(['replay', 'name', 'entered_at', 'elapsed_ms'])
    .where((is) => is.and({ id, hidden: 0, banned: 0 }))
    .executeTakeFirst();
  if (!entry) throw new Refusal('unknown-entry', 'There is no such entry.');
  if (hidesReplays(context, entry.entered_at - entry.elapsed_ms)) {
    throw new Refusal('unknown-entry', "Today's games can be watched once the day is over.");
  }
  return { replay: entry.replay, name: entry.name ?? undefined };
}
