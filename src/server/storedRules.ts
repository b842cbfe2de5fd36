// The database knows each contest's rules, so that scores under other rules never share its id.
import type { Period } from '../engine/contest/protocol.js';
import type { BoardOptions } from '../engine/core/game.js';
import { withFormer } from '../engine/core/options.js';
import { anyOf, show } from '../engine/core/refuse.js';
import { sameValue } from '../engine/core/sameValue.js';
import { resolveOptions } from '../engine/core/start.js';
import { withoutPresets } from '../engine/replay/open.js';
import { parseReplay } from '../engine/replay/parse.js';
import { periodOf } from './calendar.js';
import type { Config } from './config.js';
import type { Context } from './context.js';

type Options = Record<string, unknown>;

/** The rules as they are stored. */
interface Stored {
  game: string;
  /** The setting as it was given. Missing for a contest that began before rules were stored. */
  options?: Options;
  /** Every option that the game had then. */
  resolved: Options;
  period: Period;
  weekStart: string;
  timeZone: string;
  dailySeed: boolean;
  maxPauseMs?: number;
}

/** The rules that a game is judged by. */
export interface Rules extends Pick<Stored, 'dailySeed' | 'maxPauseMs'> {
  version: number;
  /** What a page starts the game with. */
  options: object;
  resolved: BoardOptions;
  /** Why this server's settings are not the contest's. It then takes only the games that have begun. */
  conflict?: Error;
}

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

function fromSettings(config: Config): Stored {
  const { game, options, resolved, period, weekStart, timeZone, dailySeed, maxPauseMs } = config;
  const rules = { options, resolved, period, weekStart, timeZone, dailySeed, maxPauseMs };
  return asJson({ game: game.id, ...rules }) as unknown as Stored;
}

/** The rules of a contest that began before they were stored, as far as its last entry shows them. */
async function fromEntries({ db, config }: Context): Promise<Stored | undefined> {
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
    ...fromSettings(config),
    game: replay?.game ?? config.game.id,
    resolved: (replay?.options ?? asBefore) as Options,
    ...(period === 'weekly' && { weekStart: 'monday' }),
    period,
    options: undefined,
  };
}

const declaredOf = ({ game }: Config, options: Options): Options =>
  Object.fromEntries(Object.entries(options).filter(([name]) => name in game.options));

/** An option that the game has gained since has the value that plays as before. */
const optionsOf = (config: Config, { resolved }: Stored) =>
  resolveOptions(
    withoutPresets(config.game),
    withFormer(config.game.options, declaredOf(config, resolved)),
  );

/**
 * The stored options that the settings no longer give: those that the site has `changed`, and those
 * that a new release of the game has, which are `kept` as they were.
 */
function compareOptions(config: Config, stored: Stored) {
  const [was, is] = [asJson<Options>({ ...optionsOf(config, stored) }), fromSettings(config)];
  const given = is.options ?? {};
  const hasFormer = (name: string) => name in withFormer(config.game.options, {});
  const isSameStatement = (name: string) =>
    stored.options
      ? [name, 'preset'].every((key) => sameValue(stored.options?.[key], given[key]))
      : given[name] === undefined && (!(name in stored.resolved) || hasFormer(name));
  const kept: Options = {};
  const changed: string[] = [];
  for (const name in config.game.options) {
    if (sameValue(was[name], is.resolved[name])) continue;
    if (isSameStatement(name) && name in was) kept[name] = was[name];
    else changed.push(describe(`option ${name}`, was[name], is.resolved[name]));
  }
  return { kept, changed };
}

const describe = (name: string, was: unknown, is: unknown) =>
  `${name} is ${show(was)} there and ${typeof was === 'object' && typeof is === 'object' ? 'another' : show(is)} here`;

function compare(config: Config, stored: Stored, names: (keyof Stored)[]): string[] {
  const given = fromSettings(config);
  return names
    .filter((name) => stored[name] !== given[name])
    .map((name) => describe(name, stored[name], given[name]));
}

/** Without these, the stored leaderboards would not be found. */
const leaderboardChanges = (config: Config, stored: Stored) =>
  compare(config, stored, [
    'game',
    'period',
    ...(stored.period === 'weekly' ? (['weekStart'] as const) : []),
  ]);

const zoneChange = (config: Config, stored: Stored) =>
  stored.period === 'all-time' ? [] : compare(config, stored, ['timeZone']);

const playChanges = (config: Config, stored: Stored) => [
  ...compareOptions(config, stored).changed,
  ...compare(config, stored, ['dailySeed', 'maxPauseMs']),
];

function conflictOver({ id }: Config, differences: string[], nextVersion?: number) {
  if (!differences.length) return undefined;
  const orKeep = nextVersion
    ? ` To keep the leaderboard under the new rules, set rulesVersion: ${nextVersion}.`
    : '';
  return new Error(
    `The database has other rules for the contest "${id}": ${differences.join('; ')}. Restore those settings, or give this contest an id of its own to start afresh.${orKeep}`,
  );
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
  return row && { version: row.version, stored: JSON.parse(row.rules) as Stored };
}

/** Of servers that store one version at once, the first counts. Gives the latest that is stored. */
async function store(context: Context, version: number, stored: Stored) {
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
  return store(context, earlier ? 1 : config.rulesVersion, earlier ?? fromSettings(config));
}

function toRules(config: Config, version: number, stored: Stored): Rules {
  const { dailySeed, maxPauseMs } = stored;
  const options = { ...config.options, ...compareOptions(config, stored).kept };
  return { version, options, resolved: optionsOf(config, stored), dailySeed, maxPauseMs };
}

/** The rules in force for a server. It stores them if the contest, or their version, is new. */
export async function rulesInForce(context: Context): Promise<Rules> {
  const { config } = context;
  let latest = (await find(context)) ?? (await storeFirst(context));
  const lasting = conflictOver(config, leaderboardChanges(config, latest.stored));
  if (lasting && latest.stored.game !== config.game.id) throw lasting;
  if (!lasting && config.rulesVersion > latest.version) {
    latest = await store(context, config.rulesVersion, fromSettings(config));
  }
  const { version, stored } = latest;
  const changes = [...playChanges(config, stored), ...zoneChange(config, stored)];
  const conflict = lasting ?? conflictOver(config, changes, version + 1);
  return { ...toRules(config, version, stored), conflict };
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
  const lasting = conflictOver(config, leaderboardChanges(config, stored));
  if (lasting) throw lasting;
  if (config.rulesVersion > version) return;
  const options = config.statesOptions ? compareOptions(config, stored).changed : [];
  const conflict = conflictOver(config, [...options, ...zoneChange(config, stored)], version + 1);
  if (conflict) throw conflict;
}
