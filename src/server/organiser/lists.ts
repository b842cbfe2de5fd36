// The organiser's four lists, a page at a time.
import { sql } from 'kysely';
import type { Consent, EntryRecord, Filters, Paging } from '../../engine/contest/organiser.js';
import type { PlayerFields, PlayerRecord, RankedRecord } from '../../engine/contest/organiser.js';
import type { RewardRecord } from '../../engine/contest/organiser.js';
import { integer, oneOf } from '../../engine/core/options.js';
import { checkKeys } from '../../engine/core/refuse.js';
import { checkString } from '../checks.js';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { beyond, ordered, withRanks } from '../leaderboard.js';
import { tidy } from '../names.js';
import { entriesWithPlayers } from '../players.js';
import { currentPeriod } from '../schedule.js';
import { findPlayer } from './findPlayer.js';
import { pause, slicesOf } from './slices.js';

const PAGE_ROWS = 500;
const MOST_ROWS = 2 ** 31 - 1;

/** A game with a clock is odd if it took this much longer than its ticks, and one with turns if it took less. */
const SLOW = { times: 1.5, plusMs: 30_000 };
const QUICK_TIMES = 10;

/** Checks a filter, which may have keys of its own beside `limit` and `offset`. */
function checkPaging(filter: Paging, ...ownKeys: string[]) {
  checkKeys(filter, [...ownKeys, 'limit', 'offset'], 'The filter');
  const { limit = MOST_ROWS, offset = 0 } = filter;
  const { check } = integer(0, 0, MOST_ROWS);
  return { limit: check(limit, 'The limit'), offset: check(offset, 'The offset') };
}

interface Query<Row> {
  limit(rows: number): Query<Row>;
  offset(rows: number): Query<Row>;
  execute(): Promise<Row[]>;
}

/** Each page begins after the last row of the one before, so that none costs more than the first. */
async function* pagesOf<Row>(
  context: Context,
  { limit, offset }: Required<Paging>,
  first: Query<Row>,
  after: (last: Row) => Query<Row>,
): AsyncGenerator<Row[]> {
  let query = first.offset(offset);
  for (let left = limit; left > 0; left -= PAGE_ROWS) {
    const rows = await query.limit(Math.min(left, PAGE_ROWS)).execute();
    yield rows;
    if (rows.length < PAGE_ROWS) return;
    query = after(rows.at(-1)!);
    await pause(context);
  }
}

const OWNER = ['owner.player', 'owner.name', 'owner.email', 'owner.banned'] as const;
const DETAILS = [
  'entry.id',
  'entry.score',
  'entry.period',
  'entry.entered_at',
  'entry.duration_ms',
  'entry.elapsed_ms',
  'entry.finished',
  'entry.late',
  'entry.hidden',
] as const;

type Owner = Pick<Tables['arcade_players'], 'player' | 'name' | 'email' | 'banned'>;
type EntryRow = Owner & Omit<Tables['arcade_entries'], 'contest' | 'fingerprint' | 'replay'>;

const playerFields = ({ player, name, email, banned }: Owner): PlayerFields => ({
  player,
  name: name ?? undefined,
  email: email ?? undefined,
  banned: !!banned,
});

const toEntry = ({ config }: Context, row: EntryRow): EntryRecord => ({
  entry: row.id,
  ...playerFields(row),
  score: row.score,
  period: row.period,
  enteredAt: new Date(row.entered_at),
  durationMs: row.duration_ms,
  elapsedMs: row.elapsed_ms,
  oddPace: config.game.turns
    ? row.elapsed_ms < row.duration_ms * QUICK_TIMES
    : !config.isUntimed && row.elapsed_ms > row.duration_ms * SLOW.times + SLOW.plusMs,
  finished: !!row.finished,
  late: !!row.late,
  hidden: !!row.hidden,
});

/** The leaderboard that a moment falls in, or else the one that is shown. */
export function periodAt(context: Context, at: unknown, name: string): string {
  const { calendar, period } = context.config;
  if (at === undefined) return currentPeriod(context);
  return calendar.spanAt(period, calendar.read(at, name)).name;
}

/** The id for the filter `player`, which may be an address. */
async function idOf(context: Context, key: Filters['entries']['player']) {
  return key === undefined ? undefined : ((await findPlayer(context, key))?.player ?? `${key}`);
}

async function* leaderboard(context: Context, filter: Filters['leaderboard'] = {}) {
  const paging = checkPaging(filter, 'at');
  const period = periodAt(context, filter.at, 'The filter at');
  const first = ordered(context, period);
  for await (const rows of pagesOf(context, paging, first, (last) =>
    beyond(context, period, '>', last),
  )) {
    if (!rows.length) return;
    const ids = rows.map(({ entry }) => entry);
    // The ids are the contest's own. Asked for the contest too, SQLite would go through all of it.
    const details = await entriesWithPlayers(context)
      .clearWhere()
      .select([...DETAILS, ...OWNER])
      .where('entry.id', 'in', ids)
      .execute();
    const byId = new Map(details.map((row) => [row.id, row]));
    const ranked = await withRanks(context, period, rows);
    // A player may be erased between the two queries.
    yield ranked.flatMap(({ rank, entry }): RankedRecord[] => {
      const row = byId.get(entry);
      return row ? [{ rank, ...toEntry(context, row) }] : [];
    });
  }
}

async function* entries(context: Context, filter: Filters['entries'] = {}) {
  const paging = checkPaging(filter, 'player');
  const player = await idOf(context, filter.player);
  const all = entriesWithPlayers(context)
    .select([...DETAILS, ...OWNER])
    .$if(player !== undefined, (query) => query.where('owner.player', '=', player!))
    .orderBy(timeOrder('entry.entered_at', player), 'desc')
    .orderBy('entry.id');
  const after = ({ entered_at, id }: EntryRow) =>
    all
      .where('entered_at', '<=', entered_at)
      .where((is) => is('entered_at', '<', entered_at).or('id', '>', id));
  for await (const rows of pagesOf(context, paging, all, after)) {
    yield rows.map((row) => toEntry(context, row));
  }
}

/** For a few rows among many, the `+` keeps SQLite from walking the whole index of times to save a sort. */
const timeOrder = (column: string, narrowedBy: unknown) =>
  narrowedBy === undefined ? sql.ref(column) : sql`+${sql.ref(column)}`;

async function* rewards(context: Context, filter: Filters['rewards'] = {}) {
  const paging = checkPaging(filter, 'player', 'status');
  const player = await idOf(context, filter.player);
  const { status } = filter;
  if (status !== undefined) {
    oneOf('given', 'pending', 'held', 'sold-out').check(status, 'The status');
  }
  const all = context.db
    .selectFrom('arcade_rewards as reward')
    .innerJoin('arcade_players as owner', (join) =>
      join
        .onRef('owner.contest', '=', 'reward.contest')
        .onRef('owner.player', '=', 'reward.player'),
    )
    .select([...OWNER, 'score', 'status', 'code', 'earned_at'])
    .where('reward.contest', '=', context.config.id)
    .$if(player !== undefined, (query) => query.where('reward.player', '=', player!))
    .$if(status !== undefined, (query) => query.where('status', '=', status!))
    .orderBy(timeOrder('earned_at', player ?? (status === 'given' ? undefined : status)), 'desc')
    .orderBy('reward.player')
    .orderBy('score');
  const after = (last: { earned_at: number; player: string; score: number }) =>
    all
      .where('earned_at', '<=', last.earned_at)
      .where(({ eb, refTuple, tuple }) =>
        eb('earned_at', '<', last.earned_at).or(
          eb(refTuple('reward.player', 'score'), '>', tuple(last.player, last.score)),
        ),
      );
  for await (const rows of pagesOf(context, paging, all, after)) {
    yield rows.map((row): RewardRecord => ({
      ...playerFields(row),
      score: row.score,
      status: row.status,
      code: row.code ?? undefined,
      earnedAt: new Date(row.earned_at),
    }));
  }
}

async function withConsents(
  { db, config }: Context,
  rows: (Owner & { signed_up_at: number | null })[],
): Promise<PlayerRecord[]> {
  const consents = new Map<string, Consent[]>(rows.map(({ player }) => [player, []]));
  const signedUp = rows.filter(({ email }) => email).map(({ player }) => player);
  const stored = signedUp.length
    ? await db
        .selectFrom('arcade_consents')
        .selectAll()
        .where('contest', '=', config.id)
        .where('player', 'in', signedUp)
        .orderBy('given_at')
        .orderBy('name')
        .execute()
    : [];
  for (const { player, name, given, wording, given_at } of stored) {
    consents.get(player)?.push({ name, given: !!given, wording, at: new Date(given_at) });
  }
  return rows.map((row) => ({
    ...playerFields(row),
    signedUpAt: row.signed_up_at === null ? undefined : new Date(row.signed_up_at),
    consents: consents.get(row.player) ?? [],
  }));
}

/** SQLite knows the case of ASCII letters only, so the usual cases of any others are tried too. */
function matching({ dialect }: Context, search: string) {
  const lower = search.toLowerCase();
  const capitalised = lower.replace(/(?<!\p{L})\p{L}/gu, (letter) => letter.toUpperCase());
  const forms = /^\p{ASCII}*$/u.test(search)
    ? [lower]
    : [search, lower, capitalised, search.toUpperCase()];
  const like = sql.raw(dialect === 'postgres' ? 'ilike' : 'like');
  const tests = [...new Set(forms)].flatMap((form) => {
    const pattern = `%${form.replace(/[%_!]/g, '!$&')}%`;
    return ['name', 'email'].map((column) => sql`${sql.ref(column)} ${like} ${pattern} escape '!'`);
  });
  return sql<boolean>`(${sql.join(tests, sql` or `)})`;
}

async function* players(context: Context, filter: Filters['players'] = {}) {
  const paging = checkPaging(filter, 'search');
  const search = tidy(checkString(filter.search ?? '', 'The search'));
  const all = context.db
    .selectFrom('arcade_players as owner')
    .select([...OWNER, 'signed_up_at', 'minus_joined_at'])
    .where('contest', '=', context.config.id)
    .orderBy('minus_joined_at')
    .orderBy('player');
  const inPages = (query: typeof all, wanted: Required<Paging>) =>
    pagesOf(context, wanted, query, (last) =>
      query.where(({ eb, refTuple, tuple }) =>
        eb(refTuple('minus_joined_at', 'player'), '>', tuple(last.minus_joined_at, last.player)),
      ),
    );

  const exact = search && (await findPlayer(context, search));
  if (exact || !search) {
    const query = exact ? all.where('player', '=', exact.player) : all;
    for await (const rows of inPages(query, paging)) yield withConsents(context, rows);
    return;
  }
  const [from, to] = [paging.offset, paging.offset + paging.limit];
  let found = 0;
  const newestFirst = { table: 'arcade_players', column: 'minus_joined_at' } as const;
  for await (const slice of slicesOf(context, newestFirst, Number.MIN_SAFE_INTEGER)) {
    const query = all.where(slice).where(matching(context, search));
    for await (const rows of inPages(query, { limit: to - found, offset: 0 })) {
      yield withConsents(context, rows.slice(Math.max(0, from - found)));
      found += rows.length;
    }
    if (found >= to) return;
  }
}

/** Each list by its name. */
export const lists = { leaderboard, entries, rewards, players };

/** All pages of a list as one. */
export async function collect<Item>(pages: AsyncIterable<Item[]>): Promise<Item[]> {
  const all: Item[] = [];
  for await (const page of pages) all.push(...page);
  return all;
}
