// A reward's list of codes, and how far it has been given out.
import type { Context } from '../context.js';
import { digest } from '../digest.js';
import { sleep } from '../sleep.js';

/** How many codes are looked up at once. */
const BATCH = 500;

/** A reward's list of codes. A list that was topped up has another `key`, and rewards with one list share theirs. */
export interface Pool {
  key: { contest: string; version: string };
  score: number;
  codes: readonly string[];
  /** Another contest has taken some of them. */
  isShared?: boolean;
}

/** Says once that another contest has used codes of a pool. */
function reportShared({ config }: Context, pool: Pool, other: string) {
  if (pool.isShared) return;
  pool.isShared = true;
  const { key, score } = pool;
  config.onError(
    new Error(
      `The contest "${other}" has given out codes that "${key.contest}" also has, for a score of ${score}. No code is given twice, so those are passed over. Give each contest codes of its own.`,
    ),
  );
}

/** Of the batch of codes that begins at `at`: how many are taken, and the place of the first that is not. */
async function lookUp(context: Context, pool: Pool, at: number) {
  const batch = pool.codes.slice(at, at + BATCH);
  const rows = await context.db
    .selectFrom('arcade_taken_codes')
    .selectAll()
    .where('code', 'in', batch)
    .execute();
  context.keepAlive();
  const other = rows.find(({ contest }) => contest !== pool.key.contest)?.contest;
  if (other) reportShared(context, pool, other);
  const taken = new Set(rows.map(({ code }) => code));
  const free = batch.findIndex((code) => !taken.has(code));
  return { taken: taken.size, firstFree: free < 0 ? undefined : at + free };
}

/** Finds a list's first free code, and counts them all. */
async function survey(context: Context, pool: Pool) {
  const { length } = pool.codes;
  let next: number | undefined;
  let free = length;
  for (let at = 0; at < length; at += BATCH) {
    const { taken, firstFree } = await lookUp(context, pool, at);
    next ??= firstFree;
    free -= taken;
    await sleep(0);
  }
  return { next: next ?? length, free };
}

const rowOf = ({ db }: Context, { key }: Pick<Pool, 'key'>) =>
  db
    .selectFrom('arcade_pools')
    .select(['next', 'free'])
    .where((is) => is.and(key))
    .executeTakeFirst();

const known = new WeakMap<readonly string[], Pool>();

/** Whether a pool's count still holds. It does not if another list has had its next code meanwhile. */
async function isCounted(context: Context, pool: Pool): Promise<boolean> {
  const row = await rowOf(context, pool);
  return !!row && (!row.free || (await lookUp(context, pool, row.next)).firstFree === row.next);
}

/** The pool of a reward's codes. It is counted by the first server that has it. */
export async function poolOf(context: Context, score: number, codes: readonly string[]) {
  const kept = known.get(codes);
  if (kept) return kept;
  const pool = { key: { contest: context.config.id, version: await digest(codes) }, score, codes };
  if (!(await isCounted(context, pool))) {
    const count = await survey(context, pool);
    await context.db
      .insertInto('arcade_pools')
      .values({ ...pool.key, ...count })
      // Another server may have counted, and given codes, meanwhile.
      .onConflict((conflict) =>
        conflict
          .columns(['contest', 'version'])
          .doUpdateSet(count)
          .where('arcade_pools.free', '>', count.free),
      )
      .execute();
  }
  known.set(codes, pool);
  return pool;
}

/** How many codes a pool has left. */
export const codesLeft = async (context: Context, pool: Pool): Promise<number> =>
  (await rowOf(context, pool))?.free ?? 0;

const updatePool = ({ db }: Context, { key }: Pool) =>
  db.updateTable('arcade_pools').where((is) => is.and(key));

/** Keeps other transactions from a pool until this one ends, and says how it stands. */
export const lockPool = (context: Context, pool: Pool) =>
  updatePool(context, pool)
    .set({ version: pool.key.version })
    .returning(['next', 'free'])
    .executeTakeFirstOrThrow();

/** The place of the first code from `from` on that nobody has, or the pool's length. */
async function skipTaken(context: Context, pool: Pool, from: number): Promise<number> {
  for (let at = from; at < pool.codes.length; at += BATCH) {
    const { firstFree } = await lookUp(context, pool, at);
    if (firstFree !== undefined) return firstFree;
  }
  return pool.codes.length;
}

/** Takes up to `count` codes from a locked pool. The table's key lets only one taker have each. */
export async function takeCodes(
  context: Context,
  pool: Pool,
  { next, free }: { next: number; free: number },
  count: number,
): Promise<string[]> {
  const { codes, key } = pool;
  const taken: string[] = [];
  while (taken.length < count && next < codes.length) {
    const wanted = codes.slice(next, next + count - taken.length);
    const rows = await context.db
      .insertInto('arcade_taken_codes')
      .values(wanted.map((code) => ({ code, contest: key.contest })))
      .onConflict((conflict) => conflict.doNothing())
      .returning('code')
      .execute();
    taken.push(...wanted.filter((code) => rows.some((row) => row.code === code)));
    const after = next + wanted.length;
    // Whatever the database answers, each round gets further.
    next =
      rows.length < wanted.length ? Math.max(after, await skipTaken(context, pool, next)) : after;
  }
  const left = Math.max(0, Math.min(free - taken.length, codes.length - next));
  await updatePool(context, pool).set({ next, free: left }).execute();
  return taken;
}

/** A reward whose codes come from the site's function has a row too, which says if it last had one. */
const functionKey = ({ config }: Context, score: number) => ({
  contest: config.id,
  version: `function ${score}`,
});

/** Notes whether the site's function had a code. */
export async function noteSupply(context: Context, score: number, hadCode: boolean) {
  const free = hadCode ? 1 : 0;
  await context.db
    .insertInto('arcade_pools')
    .values({ ...functionKey(context, score), next: 0, free })
    .onConflict((conflict) => conflict.columns(['contest', 'version']).doUpdateSet({ free }))
    .execute();
}

/** Whether the site's function had no code when it was last asked. */
export const hasRunOut = async (context: Context, score: number): Promise<boolean> =>
  (await rowOf(context, { key: functionKey(context, score) }))?.free === 0;
