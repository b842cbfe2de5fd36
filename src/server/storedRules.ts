// The database knows each contest's rules, so that scores under other rules never share its id.
import type { BoardOptions } from '../engine/core/game.js';
import { withFormer } from '../engine/core/options.js';
import { anyOf } from '../engine/core/refuse.js';
import { sameValue } from '../engine/core/sameValue.js';
import { resolveOptions } from '../engine/core/start.js';
import { parseReplay } from '../engine/replay/parse.js';
import { periodOf } from './calendar.js';
import type { Config } from './config.js';
import type { Context } from './context.js';
import { conflictOver, differencesFrom, storedOptions, toStored } from './ruleDifferences.js';
import type { Difference, StoredRules } from './ruleDifferences.js';

/** The rules that a game is judged by. */
export interface Rules extends Pick<StoredRules, 'dailySeed' | 'maxPauseMs'> {
  version: number;
  /** What a page starts the game with. */
  options: object;
  resolved: BoardOptions;
  /** Why this server's settings are not the contest's. It then takes only the games that have begun. */
  conflict?: Error;
}

/** The rules of a contest that began before they were stored, as far as its last entry shows them. */
async function fromEntries({ db, config }: Context): Promise<StoredRules | undefined> {
  const latest = await db
    .selectFrom('arcade_attempts')
    .select('period')
    .where('contest', '=', config.id)
    .orderBy('started_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  if (!latest) return undefined;
  const entry = await db
    .selectFrom('arcade_entries')
    .select('replay')
    .where('contest', '=', config.id)
    .orderBy('entered_at', 'desc')
    .limit(1)
    .executeTakeFirst();
  const replay = entry && parseReplay(entry.replay);
  const asBefore = resolveOptions(config.game, withFormer(config.game.options, config.options));
  const period = periodOf(latest.period);
  return {
    ...toStored(config),
    game: replay?.game ?? config.game.id,
    resolved: (replay?.options ?? asBefore) as StoredRules['resolved'],
    ...(period === 'weekly' && { weekStart: 'monday' }),
    period,
    options: undefined,
  };
}

async function find({ db, config }: Context, version?: number) {
  const row = await db
    .selectFrom('arcade_rules')
    .select(['version', 'rules'])
    .where('contest', '=', config.id)
    .$if(version !== undefined, (query) => query.where('version', '=', version!))
    .orderBy('version', 'desc')
    .limit(1)
    .executeTakeFirst();
  return row && { version: row.version, stored: JSON.parse(row.rules) as StoredRules };
}

/** Of servers that store one version at once, the first counts. Gives the latest that is stored. */
async function store(context: Context, version: number, stored: StoredRules) {
  await context.db
    .insertInto('arcade_rules')
    .values({ contest: context.config.id, version, rules: JSON.stringify(stored) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return (await find(context))!;
}

async function storeFirst(context: Context) {
  const earlier = await fromEntries(context);
  const { config } = context;
  return store(context, earlier ? 1 : config.rulesVersion, earlier ?? toStored(config));
}

function toRules(config: Config, version: number, stored: StoredRules): Rules {
  const { dailySeed, maxPauseMs } = stored;
  const resolved = storedOptions(config, stored);
  const options = sameValue(resolved, config.resolved) ? config.options : resolved;
  return { version, options, resolved, dailySeed, maxPauseMs };
}

/** Raising `rulesVersion` settles every difference that leaves the leaderboards in place. */
const unsettled = (config: Config, version: number, differences: Difference[]) =>
  differences.filter(({ of }) => of === 'leaderboard' || config.rulesVersion <= version);

/** The rules in force for a server. It stores them if the contest, or their version, is new. */
export async function rulesInForce(context: Context): Promise<Rules> {
  const { config } = context;
  const { version, stored } = (await find(context)) ?? (await storeFirst(context));
  const differences = unsettled(config, version, differencesFrom(config, stored));
  const conflict = conflictOver(config, differences, version);
  if (stored.game !== config.game.id) throw conflict;
  if (conflict || config.rulesVersion <= version) {
    return { ...toRules(config, version, stored), conflict };
  }
  await store(context, config.rulesVersion, toStored(config));
  return rulesInForce(context);
}

/** The rules that a game began under. */
export async function rulesOfVersion(context: Context, inForce: Rules, version: number) {
  const found = version === inForce.version ? undefined : await find(context, version);
  return found ? toRules(context.config, version, found.stored) : inForce;
}

async function refuseUnknown({ db, config }: Context): Promise<never> {
  const rows = await db.selectFrom('arcade_rules').select('contest').distinct().execute();
  const known = rows.length ? ` Its id may be ${anyOf(rows.map(({ contest }) => contest))}.` : '';
  throw new Error(
    `The database has no contest "${config.id}": its handler has had no request yet.${known}`,
  );
}

/** Refuses an organiser's script that would find other results than the server's. It stores nothing. */
export async function checkOrganiserSettings(context: Context): Promise<void> {
  const { config } = context;
  const { version = 1, stored = (await fromEntries(context)) ?? (await refuseUnknown(context)) } =
    (await find(context)) ?? {};
  const stated = differencesFrom(config, stored).filter(
    ({ of }) => of !== 'play' && (of !== 'options' || config.statesOptions),
  );
  const conflict = conflictOver(config, unsettled(config, version, stated), version);
  if (conflict) throw conflict;
}
