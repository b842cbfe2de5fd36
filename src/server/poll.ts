import { MAX_ROWS } from '../engine/contest/protocol.js';
import type { Context } from './context.js';
import { digest } from './digest.js';
import { ordered } from './leaderboard.js';
import { currentPeriod, statusOf } from './schedule.js';
import { countAll } from './tallies.js';

const FRESH_MS = 1000;

/** A text that differs whenever a live leaderboard would. */
export async function leaderboardVersion(context: Context): Promise<string> {
  const period = currentPeriod(context);
  const top = await ordered(context, period).limit(MAX_ROWS).execute();
  const rows = top.map(({ entry, name }) => [entry, name]);
  return digest(period, statusOf(context), await countAll(context, period), rows);
}

/** Gives all who ask within a second one answer, so that any number of screens cost the database the same. */
export function sharedForASecond<Answer>(ask: () => Promise<Answer>): () => Promise<Answer> {
  let latest: { askedAt: number; answer: Promise<Answer> } | undefined;
  return () => {
    const now = performance.now();
    if (!latest || now - latest.askedAt >= FRESH_MS) latest = { askedAt: now, answer: ask() };
    return latest.answer;
  };
}
