import type { Period } from '../engine/contest/protocol.js';
import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import { flag, integer, oneOf } from '../engine/core/options.js';
import { refuse } from '../engine/core/refuse.js';
import { start } from '../engine/core/start.js';
import { isUntimed } from '../engine/core/untimed.js';
import { calendarOf, WEEKDAYS, type Weekday } from './calendar.js';
import { checkCount, checkGroup, checkString, listOf, MOST } from './checks.js';
import { ofKind, optional, setting } from './checks.js';
import { locate } from './database/setting.js';
import { checkRewards } from './rewards/config.js';
import type { ContestLimits, ContestSettings, DashboardSettings } from './settings.js';
import { checkSignUp } from './signUp/config.js';

const HOUR_MS = 3_600_000;
const MIN_PASSWORD_LENGTH = 12;

const period = oneOf<Period>('all-time', 'daily', 'weekly');
const asGiven = setting<unknown>(undefined, (value) => value);

const aFunction = <Name extends keyof ContestSettings>() =>
  ofKind<ContestSettings[Name] | undefined>('a function', undefined);

function checkOrigin(value: unknown, name: string): string {
  const address = checkString(value, name);
  const origin = URL.canParse(address) && !address.includes('*') && new URL(address).origin;
  if (!origin || origin === 'null') refuse(name, value, 'an origin such as "https://example.com"');
  return origin;
}

function checkLimits(value: unknown, name: string): ContestLimits {
  const declared = {
    bodyBytes: integer(4_000_000, 1000, MOST),
    nameLength: integer(24, 1, 200),
    playerRate: integer(120, 1, MOST),
    addressRate: integer(1200, 1, MOST),
    networkCodes: integer(10, 0, 2 ** 31 - 1),
    networkMails: integer(60, 1, 2 ** 31 - 1),
  };
  return checkGroup(declared, value, name);
}

/** No error here shows a value, which may be the password. */
function checkDashboard(value: unknown, name: string) {
  const { password, allow, ...others } = (typeof value === 'object' && value) as {
    password?: unknown;
    allow?: Extract<DashboardSettings, { allow: unknown }>['allow'];
  };
  const isPassword = typeof password === 'string' && password.trim().length >= MIN_PASSWORD_LENGTH;
  if (!Object.keys(others).length) {
    if (typeof allow === 'function' && password === undefined) return { allow };
    if (isPassword && allow === undefined) return { password: password.trim() };
  }
  throw new Error(
    `${name} must be { password } with at least ${MIN_PASSWORD_LENGTH} characters, or { allow } with a function. If the password comes from an environment variable, see that it is set.`,
  );
}

/** A contest's settings, checked and with every default filled in. */
export type Config = ReturnType<typeof configure>;

/** Checks a contest's settings. A bad one throws an error that names it. */
export function configure<K extends Kinds>(settings: ContestSettings<K>) {
  if (typeof settings !== 'object' || !settings) {
    throw new Error('createContest takes an object of settings, such as { game: snake }.');
  }
  const { opens, closes, ...checked } = checkGroup(
    {
      game: asGiven,
      options: ofKind<object | undefined>('an object', undefined),
      database: asGiven,
      id: optional(checkString),
      rulesVersion: integer(1, 1, 1_000_000_000),
      period,
      weekStart: setting<Weekday>('monday', oneOf<Weekday>(...WEEKDAYS).check),
      timeZone: ofKind('a string', 'UTC'),
      opens: asGiven,
      closes: asGiven,
      graceMs: integer(HOUR_MS, 0, MOST),
      attempts: optional(checkCount),
      attemptsPeriod: optional(period.check),
      dailySeed: flag(false),
      maxPauseMs: optional(integer(0, 0, MOST).check),
      rewards: setting([], checkRewards),
      player: aFunction<'player'>(),
      signUp: optional(checkSignUp),
      filterNames: flag(true),
      checkName: aFunction<'checkName'>(),
      dashboard: optional(checkDashboard),
      onEvent: aFunction<'onEvent'>(),
      origins: listOf(checkOrigin),
      proxies: optional(integer(1, 1, 9).check),
      address: aFunction<'address'>(),
      limits: setting(checkLimits({}, 'limits'), checkLimits),
      onError: ofKind('a function', (error: unknown) => console.error(error)),
      now: ofKind('a function', () => Date.now()),
    },
    settings,
    'The settings',
    'The setting ',
  );

  const game = checked.game as Game;
  const { options = {} } = checked;
  const { status, options: resolved } = start(game, options);
  if (status.scores.length > 1) refuse('The players of a contest', status.scores.length, '1');
  const { seed } = options as StartOptions;
  if (seed !== undefined) refuse('Option seed', seed, 'left out, as the contest issues seeds');
  if (isUntimed(game, resolved) && checked.maxPauseMs !== undefined) {
    refuse('The setting maxPauseMs', checked.maxPauseMs, 'left out for a game without a clock');
  }
  if (checked.player && checked.signUp) {
    throw new Error("A contest has either signUp or player, which is the site's own sign-in.");
  }

  const calendar = calendarOf(checked.timeZone, checked.weekStart);
  const opensAt = opens === undefined ? -Infinity : calendar.read(opens, 'The setting opens');
  const closesAt = closes === undefined ? Infinity : calendar.read(closes, 'The setting closes');
  if (closesAt <= opensAt) throw new Error('The setting closes must be later than opens.');

  return {
    ...checked,
    game,
    options,
    /** An organiser's script need not. */
    statesOptions: checked.options !== undefined,
    /** Every option, with the preset and the defaults filled in. */
    resolved,
    firstTickMs: status.tickMs,
    isUntimed: isUntimed(game, resolved),
    database: locate('database' in settings ? settings.database : 'contest.sqlite'),
    id: checked.id ?? game.id,
    attemptsPeriod: checked.attemptsPeriod ?? checked.period,
    calendar,
    opensAt,
    closesAt,
  };
}
