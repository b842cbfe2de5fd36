import type { Period } from '../engine/contest/protocol.js';
import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import { checkFields, decimal, flag, integer, oneOf } from '../engine/core/options.js';
import type { Option } from '../engine/core/options.js';
import { checkKeys, checkKind, refuse } from '../engine/core/refuse.js';
import { start } from '../engine/core/start.js';
import { calendarOf } from './calendar.js';
import { isPostgres, type DatabaseSetting } from './database/connect.js';
import type { ContestLimits, ContestSettings, Reward } from './settings.js';

const HOUR_MS = 3_600_000;
const MOST = Number.MAX_SAFE_INTEGER;

const period = oneOf<Period>('all-time', 'daily', 'weekly');

/** Declares a setting by its default, and by a check that returns what to use. */
const setting = <Value>(initial: Value, check: Option<Value>['check']): Option<Value> => ({
  default: initial,
  check,
});

const optional = <Value>(check: Option<Value>['check']) =>
  setting<Value | undefined>(undefined, check);

const ofKind = <Value>(kind: string, initial: Value) =>
  setting(initial, (value, name) => {
    checkKind(value, kind, name);
    return value as Value;
  });

const listOf = <Item>(check: Option<Item>['check']) =>
  setting<Item[]>([], (list, name) => {
    checkKind(list, 'a list', name);
    return (list as unknown[]).map((item, i) => check(item, `${name}[${i}]`));
  });

const text = ofKind('a string', '');

function checkDatabase(value: unknown, name: string): DatabaseSetting {
  const allowed = 'the path of a SQLite file, a postgres:// address or a Kysely instance';
  if (typeof value !== 'string') {
    const isKysely = typeof value === 'object' && value && 'withoutPlugins' in value;
    return isKysely ? (value as DatabaseSetting) : refuse(name, value, allowed);
  }
  const address = value.trim();
  // The error shows no more than the scheme, since a password follows it.
  const [scheme] = /^[\w+]+:\/\//.exec(address) ?? [];
  if (!address || (scheme && !isPostgres(address))) refuse(name, scheme ?? value, allowed);
  return address;
}

function checkOrigin(value: unknown, name: string): string {
  const address = text.check(value, name);
  const origin = URL.canParse(address) && !address.includes('*') && new URL(address).origin;
  if (!origin || origin === 'null') refuse(name, value, 'an origin such as "https://example.com"');
  return origin;
}

function checkRewardLabel(label: unknown, name: string) {
  if (typeof label === 'string') return;
  checkKind(label, 'a string or an object', name);
  for (const [language, words] of Object.entries(label as object)) {
    text.check(words, `${name}.${language}`);
  }
}

function checkReward(value: unknown, name: string): Reward {
  checkKeys(value, ['score', 'label', 'codes', 'code'], name);
  const { score, label, codes, code } = value as Reward;
  decimal(0, -MOST, MOST).check(score, `${name}.score`);
  if (label !== undefined) checkRewardLabel(label, `${name}.label`);
  if (!codes === !code) throw new Error(`${name} must have either codes or code.`);
  if (code) {
    checkKind(code, 'a function', `${name}.code`);
    return { score, label, code };
  }
  // The lines of a file may have spaces, carriage returns and a byte order mark, or be blank.
  const lines = listOf(text.check).check(codes, `${name}.codes`);
  return { score, label, codes: lines.map((line) => line.trim()).filter(Boolean) };
}

function checkRewards(value: unknown, name: string): Reward[] {
  const rewards = listOf(checkReward).check(value, name);
  if (new Set(rewards.map(({ score }) => score)).size < rewards.length) {
    throw new Error(`${name} must each have a score of their own.`);
  }
  return rewards.sort((a, b) => a.score - b.score);
}

function checkLimits(value: unknown, name: string): ContestLimits {
  checkKind(value, 'an object', name);
  const declared = {
    bodyBytes: integer(1_000_000, 1000, MOST),
    nameLength: integer(24, 1, 200),
    playerRate: integer(120, 1, MOST),
    addressRate: integer(1200, 1, MOST),
  };
  return checkFields(declared, value as object, `${name}.`);
}

/** The nearest proxy wrote the last address. The visitor may have written the others. */
const lastForwarded: NonNullable<ContestSettings['address']> = ({ headers }) =>
  headers.get('X-Forwarded-For')?.split(',').at(-1)?.trim();

/** A contest's settings, checked and with every default filled in. */
export type Config = ReturnType<typeof configure>;

/** Checks a contest's settings. A bad one throws an error that names it. */
export function configure<K extends Kinds>(settings: ContestSettings<K>) {
  checkKind(settings, 'an object', 'The settings of a contest');
  const { game: given, opens, closes, ...rest } = settings;
  const game = given as unknown as Game;
  const checked = checkFields(
    {
      options: ofKind<object>('an object', {}),
      database: setting<DatabaseSetting>('contest.sqlite', checkDatabase),
      id: optional(text.check),
      period,
      timeZone: ofKind('a string', 'UTC'),
      graceMs: integer(HOUR_MS, 0, MOST),
      attempts: optional(integer(1, 1, MOST).check),
      attemptsPeriod: optional(period.check),
      dailySeed: flag(false),
      maxPauseMs: optional(integer(0, 0, MOST).check),
      rewards: setting([], checkRewards),
      player: ofKind<ContestSettings['player']>('a function', undefined),
      checkName: ofKind<ContestSettings['checkName']>('a function', undefined),
      origins: listOf(checkOrigin),
      address: ofKind('a function', lastForwarded),
      limits: setting(checkLimits({}, 'limits'), checkLimits),
      onError: ofKind('a function', (error: unknown) => console.error(error)),
      now: ofKind('a function', () => Date.now()),
    },
    rest,
    'The setting ',
  );

  const { status, options: resolved } = start(game, checked.options);
  if (status.scores.length > 1) refuse('The players of a contest', status.scores.length, '1');
  const { seed } = checked.options as StartOptions;
  if (seed !== undefined) refuse('Option seed', seed, 'left out, as the contest issues seeds');
  if (game.turns && checked.maxPauseMs !== undefined) {
    refuse('The setting maxPauseMs', checked.maxPauseMs, 'left out for a game without a clock');
  }

  const calendar = calendarOf(checked.timeZone);
  const opensAt = opens === undefined ? -Infinity : calendar.read(opens, 'The setting opens');
  const closesAt = closes === undefined ? Infinity : calendar.read(closes, 'The setting closes');
  if (closesAt <= opensAt) throw new Error('The setting closes must be later than opens.');

  return {
    ...checked,
    game,
    /** Every option, with the preset and the defaults filled in. */
    resolved,
    id: checked.id ?? game.id,
    attemptsPeriod: checked.attemptsPeriod ?? checked.period,
    calendar,
    opensAt,
    closesAt,
  };
}
