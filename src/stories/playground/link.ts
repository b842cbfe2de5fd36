// A design as the text in a link. Anyone can write a link, so every part of one is checked.
import { strFromU8, strToU8 } from 'fflate/browser';
import { flag, integer, oneOf, refuse, type Option } from 'grid-arcade/engine';
import { LANGUAGES } from '../code/exports.js';
import { optionsOf } from '../storybook/ruleControls.js';
import { MAX_TITLE, SLOTS } from './brand.js';
import { ATTEMPTS, MAX_REWARD, MAX_SCORE, PERIODS, type Campaign } from './design.js';
import { editableRules, GAMES, LEVELS, THEMES, type Design } from './design.js';
import { isTooLarge, MAX_CELLS_A_SIDE } from './level.js';

/** Browsers take addresses of up to two million characters. */
export const MAX_CODE = 1_500_000;

type Check = Option<unknown>['check'];

const among = (names: object) => oneOf(...(Object.keys(names) as [string])).check;

const matching =
  (pattern: RegExp, allowed: string): Check =>
  (value, name) =>
    (typeof value === 'string' && pattern.test(value)) || refuse(name, value, allowed);

/** An object with no other fields than these. Any but the `needed` ones may be left out. */
const fields =
  (checks: Record<string, Check>, needed: string[] = []): Check =>
  (value, name) => {
    if (typeof value !== 'object' || !value || Array.isArray(value)) {
      refuse(name, value, 'an object');
    }
    for (const key of new Set([...needed, ...Object.keys(value)])) {
      among(checks)(key, `Each part of ${name}`);
      checks[key]!(Reflect.get(value, key), key);
    }
  };

const each = <Value>(table: Record<string, Value>, checkOf: (value: Value) => Check) =>
  fields(Object.fromEntries(Object.entries(table).map(([key, value]) => [key, checkOf(value)])));

const line = (most: number) =>
  matching(RegExp(`^[^\\r\\n]{0,${most}}$`), `a line of up to ${most} characters`);

const color = matching(/^#[\da-f]{6}$/i, 'a colour such as #2f62e0');

/** An address would let a link make the visitor's browser call a stranger. */
const image = matching(/^data:image\/(png|jpeg|webp);base64,[\w+/=]+$/, 'an uploaded image');

const imagesOf =
  ({ most }: { most: number }): Check =>
  (list, name) => {
    if (!Array.isArray(list) || list.length > most) refuse(name, list, `up to ${most} images`);
    for (const url of list) image(url, name);
  };

const level: Check = (text, name) =>
  (typeof text === 'string' && !isTooLarge(text)) ||
  refuse(name, text, `a level of up to ${MAX_CELLS_A_SIDE} cells a side`);

function rulesOf({ game }: (typeof GAMES)['Snake']): Check {
  const side = integer(2, 2, MAX_CELLS_A_SIDE).check;
  const rules = editableRules(game).map((rule) => [rule, optionsOf(game)[rule]!.check]);
  const presets = game.presets && { preset: among(game.presets) };
  return fields({ ...Object.fromEntries(rules), ...presets, columns: side, rows: side });
}

const checkDesign = fields(
  {
    name: among(GAMES),
    theme: among(THEMES),
    language: among(LANGUAGES),
    renderer: oneOf('canvas', 'dom').check,
    fit: flag(false).check,
    sound: flag(false).check,
    level: among(LEVELS),
    painted: each(LEVELS, () => level),
    rules: each(GAMES, rulesOf),
    brand: fields(
      {
        title: line(MAX_TITLE),
        color,
        board: color,
        images: each(SLOTS, imagesOf),
      },
      ['images'],
    ),
    campaign: fields({
      period: oneOf(...PERIODS).check,
      attempts: oneOf(...ATTEMPTS).check,
      reward: line(MAX_REWARD),
      scores: each(GAMES, () => integer(1, 1, MAX_SCORE).check),
    } satisfies Record<keyof Campaign, Check>),
  } satisfies Record<keyof Design, Check>,
  ['name', 'painted', 'rules', 'brand'],
);

/** A design in letters, digits, `-` and `_`. */
export function encode(design: Design): string {
  const base64 = btoa(strFromU8(strToU8(JSON.stringify(design)), true));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function parse(code: string): unknown {
  try {
    const bytes = strToU8(atob(code.replaceAll('-', '+').replaceAll('_', '/')), true);
    return JSON.parse(strFromU8(bytes));
  } catch (cause) {
    throw new Error('It is cut short or damaged.', { cause });
  }
}

/** The design that `encode` was given. For any other text it throws an error that says why. */
export function decode(code: string): Design {
  if (code.length > MAX_CODE) throw new Error(`It has over ${MAX_CODE} characters.`);
  const design = parse(code);
  checkDesign(design, 'the design');
  return design as Design;
}
