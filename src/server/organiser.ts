import type { EarnedReward } from '../engine/contest/protocol.js';
import { integer, oneOf } from '../engine/core/options.js';
import { checkKeys, refuse } from '../engine/core/refuse.js';
import { periodOf } from './calendar.js';
import type { Context } from './context.js';
import { toCsv } from './csv.js';
import { ordered, rankAgain, withRanks } from './leaderboard.js';
import { entriesWithPlayers, findPlayer, withPlayer } from './players.js';
import { currentPeriod } from './rules.js';

/** An entry as the organiser sees it. */
export interface EntryRecord {
  entry: string;
  /** The id from the site's sign-in, or one that begins with `anonymous-`. */
  player: string;
  name?: string;
  score: number;
  /** The leaderboard: `all-time`, a day, or the first and last days of a week. */
  period: string;
  enteredAt: Date;
  /** How long the game takes at its normal speed. Without a clock, the least that its moves can take. */
  durationMs: number;
  /** From the seed to the entry. Far above `durationMs`, the game was paused, slowed or sent late. */
  elapsedMs: number;
  /** Whether the game was played to its end. */
  finished: boolean;
  /** Whether it came after its leaderboard was final, and so is not ranked. */
  late: boolean;
  hidden: boolean;
  banned: boolean;
}

/** A player's best entry on a leaderboard. */
export interface RankedRecord extends EntryRecord {
  rank: number;
}

/** A reward that was earned, as the organiser sees it. */
export interface RewardRecord extends Omit<EarnedReward, 'label'> {
  player: string;
  name?: string;
  earnedAt: Date;
}

/** Which part of a list to give. All of it unless given. */
export interface Paging {
  limit?: number;
  offset?: number;
}

interface Filters {
  /** `at` is a moment in the day or week that is wanted, such as `'2027-03-01 12:00'`. Now unless given. */
  leaderboard: Paging & { at?: Date | string };
  entries: Paging & { player?: string | number };
  rewards: Paging & { player?: string | number };
}

/** What the organiser can do. None of it is on the public route. */
export interface Organiser {
  /** Each player's best, from the first. */
  leaderboard(filter?: Filters['leaderboard']): Promise<RankedRecord[]>;
  /** Every entry, from the newest: hidden and late ones too. */
  entries(filter?: Filters['entries']): Promise<EntryRecord[]>;
  /** The rewards that were earned, from the newest. */
  rewards(filter?: Filters['rewards']): Promise<RewardRecord[]>;
  /** One of those three lists as the text of a CSV file. */
  csv<List extends keyof Filters>(list?: List, filter?: Filters[List]): Promise<string>;
  /** An entry's share code, for `<Replay>`. */
  replay(entry: string): Promise<string>;
  /** Takes an entry off the leaderboard, where the player's next best replaces it. `false` undoes it. */
  hide(entry: string, hidden?: boolean): Promise<void>;
  /** Takes a player off every leaderboard and stops them playing. `false` undoes it. */
  ban(player: string | number, banned?: boolean): Promise<void>;
  /** Deletes all that the contest knows of a player. Their codes are not given out again. */
  erase(player: string | number): Promise<void>;
}

const ENTRY_COLUMNS = [
  'name',
  'score',
  'player',
  'entry',
  'period',
  'enteredAt',
  'durationMs',
  'elapsedMs',
  'finished',
  'late',
  'hidden',
  'banned',
] as const;
const REWARD_COLUMNS = ['name', 'score', 'player', 'status', 'code', 'earnedAt'] as const;

/** SQLite takes no offset without a limit. */
const ALL = 2 ** 31 - 1;

/** Checks a filter, which may have one key of its own beside `limit` and `offset`. */
function checkPaging(filter: Paging, ownKey: string) {
  checkKeys(filter, [ownKey, 'limit', 'offset'], 'The filter');
  const { limit = ALL, offset = 0 } = filter;
  const { check } = integer(0, 0, ALL);
  return { limit: check(limit, 'The limit'), offset: check(offset, 'The offset') };
}

const DETAILS = [
  'entry.id',
  'entry.player',
  'entry.score',
  'entry.period',
  'entry.entered_at',
  'entry.duration_ms',
  'entry.elapsed_ms',
  'entry.finished',
  'entry.late',
  'entry.hidden',
] as const;

const entriesOf = (context: Context) =>
  entriesWithPlayers(context).select([...DETAILS, 'name', 'banned']);

type EntryRow = Awaited<ReturnType<ReturnType<typeof entriesOf>['executeTakeFirstOrThrow']>>;

const toRecord = (row: Omit<EntryRow, 'banned'> & Partial<EntryRow>): EntryRecord => ({
  entry: row.id,
  player: row.player,
  name: row.name ?? undefined,
  score: row.score,
  period: row.period,
  enteredAt: new Date(row.entered_at),
  durationMs: row.duration_ms,
  elapsedMs: row.elapsed_ms,
  finished: !!row.finished,
  late: !!row.late,
  hidden: !!row.hidden,
  banned: !!row.banned,
});

/** A script whose `period` is not the contest's would find no winners, without a word. */
async function checkPeriod({ db, config }: Context) {
  const rows = await db
    .selectFrom('arcade_entries')
    .select('period')
    .distinct()
    .where('contest', '=', config.id)
    .execute();
  const stored = rows.map(({ period }) => periodOf(period));
  if (stored.length && !stored.includes(config.period)) {
    refuse('The setting period', config.period, `"${stored[0]}", as for this contest's entries`);
  }
}

async function listLeaderboard(context: Context, filter: Filters['leaderboard'] = {}) {
  const { limit, offset } = checkPaging(filter, 'at');
  const { at } = filter;
  const now = at === undefined ? context.now : context.config.calendar.read(at, 'The filter at');
  const period = currentPeriod({ ...context, now });
  const rows = await ordered(context, period)
    .innerJoin('arcade_entries as entry', 'entry.id', 'best.entry')
    .select(DETAILS)
    .limit(limit)
    .offset(offset)
    .execute();
  if (!rows.length) await checkPeriod(context);
  const ranked = await withRanks(context, period, rows);
  return ranked.map((row) => ({ rank: row.rank, ...toRecord(row) }));
}

async function listEntries(context: Context, filter: Filters['entries'] = {}) {
  const { limit, offset } = checkPaging(filter, 'player');
  const { player } = filter;
  const rows = await entriesOf(context)
    .$if(player !== undefined, (query) => query.where('entry.player', '=', `${player}`))
    .orderBy('entered_at', 'desc')
    .orderBy('id')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(toRecord);
}

async function listRewards({ db, config }: Context, filter: Filters['rewards'] = {}) {
  const { limit, offset } = checkPaging(filter, 'player');
  const { player } = filter;
  const rows = await db
    .selectFrom('arcade_rewards as reward')
    .innerJoin('arcade_players as owner', (join) =>
      join
        .onRef('owner.contest', '=', 'reward.contest')
        .onRef('owner.player', '=', 'reward.player'),
    )
    .select(['reward.player', 'name', 'score', 'status', 'code', 'earned_at'])
    .where('reward.contest', '=', config.id)
    .$if(player !== undefined, (query) => query.where('reward.player', '=', `${player}`))
    .orderBy('earned_at', 'desc')
    .orderBy('reward.player')
    .orderBy('score')
    .limit(limit)
    .offset(offset)
    .execute();
  return rows.map(({ name, code, earned_at, ...row }) => ({
    ...row,
    name: name ?? undefined,
    code: code ?? undefined,
    earnedAt: new Date(earned_at),
  }));
}

async function exportCsv(context: Context, list: keyof Filters, filter?: Paging) {
  oneOf('leaderboard', 'entries', 'rewards').check(list, 'The list');
  if (list === 'entries') return toCsv(ENTRY_COLUMNS, await listEntries(context, filter));
  if (list === 'rewards') return toCsv(REWARD_COLUMNS, await listRewards(context, filter));
  return toCsv(['rank', ...ENTRY_COLUMNS], await listLeaderboard(context, filter));
}

async function knownEntry({ db, config }: Context, id: string) {
  const entry = await db
    .selectFrom('arcade_entries')
    .select(['player', 'period', 'replay'])
    .where((is) => is.and({ id: `${id}`, contest: config.id }))
    .executeTakeFirst();
  return entry ?? refuse('The entry', id, "the id of one of this contest's entries");
}

async function hide(context: Context, id: string, hidden: boolean) {
  const { player, period } = await knownEntry(context, id);
  await withPlayer(context, player, {}, async (locked) => {
    await locked.db
      .updateTable('arcade_entries')
      .set({ hidden: hidden ? 1 : 0 })
      .where('id', '=', id)
      .execute();
    await rankAgain(locked, player, period);
  });
}

async function rankEverywhere(context: Context, player: string) {
  const periods = await context.db
    .selectFrom('arcade_entries')
    .select('period')
    .distinct()
    .where((is) => is.and({ contest: context.config.id, player }))
    .orderBy('period')
    .execute();
  for (const { period } of periods) await rankAgain(context, player, period);
}

async function ban(context: Context, player: string, banned: boolean) {
  // An entry's id or a name in its place would otherwise ban nobody, without a word.
  if (!(await findPlayer(context, player))) {
    refuse('The player', player, "the id of one of this contest's players");
  }
  await withPlayer(context, player, { banned: banned ? 1 : 0 }, (locked) =>
    rankEverywhere(locked, player),
  );
}

/** The ban takes the player's bests off the leaderboards. */
const erase = (context: Context, player: string) =>
  withPlayer(context, player, { banned: 1 }, async (locked) => {
    await rankEverywhere(locked, player);
    const tables = [
      'arcade_entries',
      'arcade_attempts',
      'arcade_rewards',
      'arcade_players',
    ] as const;
    for (const table of tables) {
      await locked.db
        .deleteFrom(table)
        .where((is) => is.and({ contest: context.config.id, player }))
        .execute();
    }
  });

/** Does some work on the contest's open database. */
type Run = <Result>(work: (context: Context) => Promise<Result>) => Promise<Result>;

/** The organiser's functions. An id may come as a number, as a site's own often are. */
export const createOrganiser = (run: Run): Organiser => ({
  leaderboard: (filter) => run((context) => listLeaderboard(context, filter)),
  entries: (filter) => run((context) => listEntries(context, filter)),
  rewards: (filter) => run((context) => listRewards(context, filter)),
  csv: (list, filter) => run((context) => exportCsv(context, list ?? 'leaderboard', filter)),
  replay: (entry) => run(async (context) => (await knownEntry(context, entry)).replay),
  hide: (entry, hidden = true) => run((context) => hide(context, entry, hidden)),
  ban: (player, banned = true) => run((context) => ban(context, `${player}`, banned)),
  erase: (player) => run((context) => erase(context, `${player}`)),
});
