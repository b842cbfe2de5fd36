import { sql } from 'kysely';
import type { DrawRecord, DrawSettings } from '../../engine/contest/organiser.js';
import { decimal, flag, integer } from '../../engine/core/options.js';
import { refuse } from '../../engine/core/refuse.js';
import { checkGroup, MOST, optional, setting } from '../checks.js';
import type { Context } from '../context.js';
import { anonymousId } from '../http/identity.js';
import { negate } from '../leaderboard.js';
import { hasAddresses } from '../players.js';
import { randomBelow } from '../random.js';
import { periodAt } from './lists.js';
import { pause, slicesOf } from './slices.js';

const MOST_DRAWN = 1000;
const OVERALL = 'overall';

/** Some entrants: an entry's id for each, with commas between. */
interface Part {
  entries: string;
  count: number;
}

function checkSettings(context: Context, settings: DrawSettings) {
  const declared = {
    winners: integer(1, 1, MOST_DRAWN),
    reserves: integer(0, 0, MOST_DRAWN),
    at: setting<unknown>(undefined, (value) => value),
    overall: flag(false),
    minScore: optional(decimal(0, -MOST, MOST).check),
  };
  const { at, overall, ...rest } = checkGroup(declared, settings, 'The draw', "The draw's ");
  if (overall && at !== undefined) refuse("The draw's at", at, 'left out of an overall draw');
  return { ...rest, period: overall ? OVERALL : periodAt(context, at, "The draw's at") };
}

/** One entry for each player who takes part. A ban has already taken its player off the leaderboards. */
async function findEntrants(context: Context, period: string, minScore?: number) {
  const { db, config, dialect } = context;
  const earlierWinners = db
    .selectFrom('arcade_winners')
    .select('player')
    .where((is) => is.and({ contest: config.id, reserve: 0 }))
    .where('player', 'is not', null);
  const joined =
    dialect === 'postgres' ? sql<string>`string_agg(entry, ',')` : sql<string>`group_concat(entry)`;
  // Whoever played before the contest had sign-up, and never signed up, cannot be reached, and may be here twice.
  const needsAddress = await hasAddresses(context);
  const signedUp = db
    .selectFrom('arcade_players as owner')
    .select('owner.player')
    .where('owner.contest', '=', config.id)
    .where('owner.player', '=', sql.ref<string>('arcade_bests.player'))
    .where('owner.email_key', 'is not', null);
  const parts: Part[] = [];
  // In the order of the players, since a new best would move a row of the leaderboard meanwhile.
  for await (const slice of slicesOf(context, { table: 'arcade_bests', column: 'player' }, '')) {
    const entrants = db
      .selectFrom('arcade_bests')
      .select(({ fn }) => fn.min('entry').as('entry'))
      .where('contest', '=', config.id)
      .where(slice)
      // As an expression, so that the index of ranks is not chosen for it.
      .$if(period !== OVERALL, (query) => query.where(sql`period || ''`, '=', period))
      .$if(minScore !== undefined, (query) => query.where('minus_score', '<=', negate(minScore!)))
      .where('player', 'not in', earlierWinners)
      .groupBy('player')
      .$if(needsAddress, (query) =>
        query.having((is) => is('player', 'not like', anonymousId('%')).or(is.exists(signedUp))),
      );
    const { entries, count } = await db
      .selectFrom(entrants.as('entrant'))
      .select(({ fn }) => [joined.as('entries'), fn.countAll().as('count')])
      .executeTakeFirstOrThrow();
    if (entries) parts.push({ entries, count: Number(count) });
  }
  return parts;
}

function entryAt(parts: Part[], place: number): string {
  for (const { entries, count } of parts) {
    if (place < count) return entries.split(',', place + 1)[place]!;
    place -= count;
  }
  throw new RangeError('There is no such entrant.');
}

/** Draws players until there are enough, each as likely as any other who is left. */
async function pick(context: Context, parts: Part[], entrants: number, wanted: number) {
  const tried = new Set<number>();
  const players: string[] = [];
  while (players.length < wanted && tried.size < entrants) {
    const place = randomBelow(entrants);
    if (tried.has(place)) continue;
    tried.add(place);
    const entry = await context.db
      .selectFrom('arcade_entries')
      .select('player')
      .where('id', '=', entryAt(parts, place))
      .executeTakeFirst();
    // A player who has just been erased has no entry.
    if (entry) players.push(entry.player);
    await pause(context);
  }
  return players;
}

/** Every draw of the contest, from the first. */
export async function listDraws({ db, config }: Context): Promise<DrawRecord[]> {
  const draws = await db
    .selectFrom('arcade_draws')
    .selectAll()
    .where('contest', '=', config.id)
    .orderBy('number')
    .execute();
  const drawn = await db
    .selectFrom('arcade_winners as winner')
    .leftJoin('arcade_players as owner', (join) =>
      join
        .onRef('owner.contest', '=', 'winner.contest')
        .onRef('owner.player', '=', 'winner.player'),
    )
    .select(['draw', 'reserve', 'owner.player', 'name', 'email', 'banned'])
    .where('winner.contest', '=', config.id)
    .orderBy('place')
    .execute();
  const among = (id: string, isReserve: boolean) =>
    drawn
      .filter(({ draw, reserve }) => draw === id && !!reserve === isReserve)
      .map(({ player, name, email, banned }) => ({
        player: player ?? undefined,
        name: name ?? undefined,
        email: email ?? undefined,
        ...(banned && { banned: true }),
      }));
  return draws.map(({ id, number, drawn_at, period, min_score, entrants }) => ({
    number,
    drawnAt: new Date(drawn_at),
    period,
    minScore: min_score ?? undefined,
    entrants,
    winners: among(id, false),
    reserves: among(id, true),
  }));
}

/** Draws winners and reserves. Nobody sees them before the draw is stored. */
export async function draw(context: Context, settings: DrawSettings = {}): Promise<DrawRecord> {
  const { db, config, now } = context;
  const { winners, reserves, period, minScore } = checkSettings(context, settings);
  const number = (await listDraws(context)).length + 1;
  const parts = await findEntrants(context, period, minScore);
  const entrants = parts.reduce((sum, { count }) => sum + count, 0);
  const players = await pick(context, parts, entrants, winners + reserves);
  if (!players.length) {
    const least = minScore === undefined ? '' : ` with a score of ${minScore} or more`;
    throw new Error(`There is nobody to draw: "${period}" has no player${least} who has not won.`);
  }

  const [id, contest] = [crypto.randomUUID(), config.id];
  for (const [part, { entries }] of parts.entries()) {
    await db.insertInto('arcade_entrants').values({ draw: id, part, entries }).execute();
    await pause(context);
  }
  const isStored = await db.transaction().execute(async (locked) => {
    const stored = await locked
      .insertInto('arcade_draws')
      .values({ contest, number, id, drawn_at: now, period, min_score: minScore, entrants })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (!stored) return false;
    const rows = players.map(
      (player, place) =>
        ({ contest, draw: id, place, reserve: place < winners ? 0 : 1, player }) as const,
    );
    await locked.insertInto('arcade_winners').values(rows).execute();
    return true;
  });
  if (isStored) return (await listDraws(context))[number - 1]!;
  await db.deleteFrom('arcade_entrants').where('draw', '=', id).execute();
  throw new Error('Another draw was made at the same time, so this one was not. See draws().');
}

/** The entrants of a stored draw. */
export async function entrantsOf(context: Context, number: number): Promise<string[]> {
  const { db, config } = context;
  const { id } =
    (await db
      .selectFrom('arcade_draws')
      .select('id')
      .where((is) =>
        is.and({ contest: config.id, number: integer(1, 1, 1e9).check(number, 'The draw') }),
      )
      .executeTakeFirst()) ??
    refuse('The draw', number, "the number of one of this contest's draws");
  const parts: string[][] = [];
  for (;;) {
    const row = await db
      .selectFrom('arcade_entrants')
      .select('entries')
      .where((is) => is.and({ draw: id, part: parts.length }))
      .executeTakeFirst();
    if (!row) return parts.flat();
    parts.push(row.entries.split(','));
    await pause(context);
  }
}
