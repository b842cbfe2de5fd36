// SQLite works on the server's own thread. So the organiser goes through a large table in short
// queries, between which visitors are answered.
import { sql } from 'kysely';
import type { Context } from '../context.js';
import type { Tables } from '../database/schema.js';
import { sleep } from '../sleep.js';

/** How many rows of an index one query passes. */
const SLICE_ROWS = 20_000;

/** Lets other requests have their turn. */
export async function pause({ keepAlive }: Context): Promise<void> {
  keepAlive();
  await sleep(0);
}

/** An indexed column of the contest's rows. `where` fixes the index's columns before it. */
export interface Indexed {
  table: keyof Tables;
  column: string;
  where?: Record<string, string | number>;
}

/** The contest's rows of a table, to be narrowed by an indexed column. */
export function rowsOf({ db, config }: Context, { table, where }: Indexed) {
  // Each of the tables that are sliced has this column, and the others are named by the caller.
  return db
    .selectFrom(table as 'arcade_players')
    .where((is) => is.and({ ...where, contest: config.id }));
}

/** The different texts in an indexed column, in order. Each query skips to the next. */
export async function distinctValues(context: Context, indexed: Indexed): Promise<string[]> {
  const column = sql.ref<string>(indexed.column);
  for (const values: string[] = []; ;) {
    const next = await rowsOf(context, indexed)
      .select(column.as('value'))
      .where(between(indexed, values.at(-1) ?? ''))
      .orderBy(column)
      .limit(1)
      .executeTakeFirst();
    if (!next) return values;
    values.push(next.value);
  }
}

/** The condition that an indexed column is above `after` and, if given, below `before`. */
export function between({ column }: Indexed, after: string | number, before?: string | number) {
  const isBefore = before === undefined ? sql`` : sql`and ${sql.ref(column)} < ${before}`;
  return sql<boolean>`${sql.ref(column)} > ${after} ${isBefore}`;
}

/** Cuts the rows whose column is above `after` into slices. Each is a condition on that column. */
export async function* slicesOf<Key extends string | number>(
  context: Context,
  indexed: Indexed,
  after: Key,
  before?: Key,
) {
  const column = sql.ref<Key>(indexed.column);
  for (;;) {
    const rest = between(indexed, after, before);
    const end = await rowsOf(context, indexed)
      .select(column.as('key'))
      .where(rest)
      .orderBy(column)
      .offset(SLICE_ROWS)
      .limit(1)
      .executeTakeFirst();
    yield end ? sql<boolean>`${column} > ${after} and ${column} <= ${end.key}` : rest;
    if (!end) return;
    after = end.key as Key;
    await pause(context);
  }
}
