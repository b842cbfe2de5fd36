// How a server's settings differ from the rules that its database has stored.
import type { Period } from '../engine/contest/protocol.js';
import { withFormer } from '../engine/core/options.js';
import { show } from '../engine/core/refuse.js';
import { sameValue } from '../engine/core/sameValue.js';
import { resolveOptions } from '../engine/core/start.js';
import { withoutPresets } from '../engine/replay/open.js';
import type { Config } from './config.js';

type Options = Record<string, unknown>;

/** The rules as they are stored. */
export interface StoredRules {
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

/** One setting or option that is not as stored. */
export interface Difference {
  /** `leaderboard` hides the stored leaderboards, `days` moves their ends, and the others change play. */
  of: 'leaderboard' | 'days' | 'options' | 'play';
  sentence: string;
}

const asJson = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value));

/** A server's settings as they would be stored. */
export function toStored(config: Config): StoredRules {
  const { game, options, resolved, period, weekStart, timeZone, dailySeed, maxPauseMs } = config;
  const rules = { options, resolved, period, weekStart, timeZone, dailySeed, maxPauseMs };
  return asJson({ game: game.id, ...rules }) as unknown as StoredRules;
}

/** Every option under stored rules. One that the game has gained since has the value that plays as before. */
export function storedOptions({ game }: Config, { resolved }: StoredRules) {
  const declared = Object.entries(resolved).filter(([name]) => name in game.options);
  return resolveOptions(
    withoutPresets(game),
    withFormer(game.options, Object.fromEntries(declared)),
  );
}

/** Whether the site says the same of an option as then, so that only the game can have changed it. */
function isStatedAsBefore(config: Config, stored: StoredRules, name: string): boolean {
  const given = asJson(config.options) as Options;
  if (stored.options) {
    return [name, 'preset'].every((key) => sameValue(stored.options?.[key], given[key]));
  }
  const isNew = !(name in stored.resolved) || name in withFormer(config.game.options, {});
  return isNew && given[name] === undefined;
}

function differenceIn(of: Difference['of'], name: string, was: unknown, is: unknown): Difference[] {
  if (sameValue(was, is)) return [];
  const here = typeof was === 'object' && typeof is === 'object' ? 'another' : show(is);
  return [{ of, sentence: `${name} is ${show(was)} there and ${here} here` }];
}

/** What the site has changed. What a new release of the game has changed is no difference. */
export function differencesFrom(config: Config, stored: StoredRules): Difference[] {
  const given = toStored(config);
  const setting = (of: Difference['of'], name: keyof StoredRules) =>
    differenceIn(of, name, stored[name], given[name]);
  if (stored.game !== given.game) return setting('leaderboard', 'game');
  const was = asJson<Options>({ ...storedOptions(config, stored) });
  return [
    ...setting('leaderboard', 'period'),
    ...(stored.period === 'weekly' ? setting('leaderboard', 'weekStart') : []),
    ...(stored.period === 'all-time' ? [] : setting('days', 'timeZone')),
    ...setting('play', 'dailySeed'),
    ...setting('play', 'maxPauseMs'),
    ...Object.keys(config.game.options)
      .filter((name) => !(name in was && isStatedAsBefore(config, stored, name)))
      .flatMap((name) =>
        differenceIn('options', `option ${name}`, was[name], given.resolved[name]),
      ),
  ];
}

/** The error for some differences from the rules of a `version`, with the ways on. */
export function conflictOver({ id }: Config, differences: Difference[], version: number) {
  if (!differences.length) return undefined;
  const list = differences.map(({ sentence }) => sentence).join('; ');
  const orKeep = differences.some(({ of }) => of === 'leaderboard')
    ? ''
    : ` To keep the leaderboard under the new rules, set rulesVersion: ${version + 1}.`;
  return new Error(
    `The database has other rules for the contest "${id}": ${list}. Restore those settings, or give this contest an id of its own to start afresh.${orKeep}`,
  );
}
