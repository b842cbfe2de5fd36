import { sql } from 'kysely';
import type { ContestStats, Participation, RewardStats } from '../../engine/contest/organiser.js';
import type { EarnedReward } from '../../engine/contest/protocol.js';
import type { Context } from '../context.js';
import { codesLeft, poolOf } from '../rewards/pools.js';
import type { Reward } from '../settings.js';
import { countAll } from '../tallies.js';
import { between, distinctValues, pause, rowsOf, slicesOf, type Indexed } from './slices.js';

/** The column of times that each figure counts. */
const SOURCES: Record<keyof Participation, Indexed> = {
  signUps: { table: 'arcade_players', column: 'signed_up_at' },
  players: { table: 'arcade_players', column: 'first_played_at' },
  games: { table: 'arcade_attempts', column: 'started_at' },
  entries: { table: 'arcade_entries', column: 'entered_at' },
  rewards: { table: 'arcade_rewards', column: 'earned_at' },
};

const NONE: Participation = { signUps: 0, players: 0, games: 0, entries: 0, rewards: 0 };

async function count(context: Context, source: Indexed, after = -1, before?: number) {
  let total = 0;
  // PostgreSQL counts in its own process, so finding where to cut would only double its work.
  const slices =
    context.dialect === 'postgres'
      ? [between(source, after, before)]
      : slicesOf(context, source, after, before);
  for await (const slice of slices) {
    const { rows } = await rowsOf(context, source)
      .select(({ fn }) => fn.countAll().as('rows'))
      .where(slice)
      .executeTakeFirstOrThrow();
    total += Number(rows);
  }
  await pause(context);
  return total;
}

/** Each day that has any rows, with their number. */
async function* countByDay(context: Context, source: Indexed) {
  const time = sql.ref<number>(source.column);
  for (let from = 0; ;) {
    const next = await rowsOf(context, source)
      .select(time.as('time'))
      .where(time, '>=', from)
      .orderBy(time)
      .limit(1)
      .executeTakeFirst();
    if (!next) return;
    const { name, end } = context.config.calendar.spanAt('daily', next.time);
    yield { day: name, rows: await count(context, source, next.time - 0.5, end) };
    from = end;
  }
}

async function participation(context: Context) {
  const { calendar } = context.config;
  const total = { ...NONE };
  const byDay = new Map<string, Participation>();
  for (const figure of Object.keys(SOURCES) as (keyof Participation)[]) {
    for await (const { day, rows } of countByDay(context, SOURCES[figure])) {
      byDay.set(day, { ...(byDay.get(day) ?? NONE), [figure]: rows });
      total[figure] += rows;
    }
  }
  const active = [...byDay.keys()].sort();
  const days: ContestStats['days'] = [];
  for (let day = active[0]; day && day <= active.at(-1)!;) {
    days.push({ day, ...(byDay.get(day) ?? NONE) });
    day = calendar.spanAt('daily', calendar.spanNamed(day).end).name;
  }
  return { total, days };
}

async function periodsOf(context: Context) {
  const periods: ContestStats['periods'] = [];
  const names = await distinctValues(context, { table: 'arcade_tallies', column: 'period' });
  for (const period of names.toReversed()) {
    const players = await countAll(context, period);
    const at = new Date(context.config.calendar.spanNamed(period).start);
    if (players) periods.push({ period, at, players });
    await pause(context);
  }
  return periods;
}

async function rewardStats(
  context: Context,
  { score, label, codes }: Reward,
): Promise<RewardStats> {
  const having = (status: EarnedReward['status']) =>
    count(context, { ...SOURCES.rewards, where: { status, score } });
  return {
    score,
    label,
    given: await having('given'),
    held: await having('held'),
    owed: (await having('pending')) + (await having('sold-out')),
    left: codes && (await codesLeft(context, await poolOf(context, score, codes))),
  };
}

/** A contest's figures, counted afresh, so that they follow every erasure. */
export async function stats(context: Context): Promise<ContestStats> {
  const { total, days } = await participation(context);
  const rewards = [];
  for (const reward of context.config.rewards) rewards.push(await rewardStats(context, reward));
  return { total, days, periods: await periodsOf(context), rewards };
}
