import type { Game } from '../engine/core/game.js';
import { decimal, flag, integer, oneOf, type Option } from '../engine/core/options.js';
import { checkKeys, checkKind, refuse } from '../engine/core/refuse.js';
import { COLOR_NAMES } from './palettes.js';
import type { Look, Place, SceneryLayer, Shape, Theme } from './theme.js';

/** Throws an error that names `name` if a value is wrong. */
type Check = Option<unknown>['check'];

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Checks an object by a check for each key that it may have. A key that is `undefined` is left out, unless it is `needed`. */
function fields(checks: Record<string, Check>, needed: string[] = []): Check {
  return (value, name) => {
    checkKeys(value, Object.keys(checks), name);
    for (const [key, check] of Object.entries(checks)) {
      const field: unknown = Reflect.get(value as object, key);
      if (field !== undefined || needed.includes(key)) check(field, `${name}.${key}`);
    }
  };
}

/** Checks an object whose keys are among `names`, and whose values are all of one kind. */
const table = (names: readonly string[], check: Check) =>
  fields(Object.fromEntries(names.map((name) => [name, check])));

function list(check: Check): Check {
  return (value, name) => {
    checkKind(value, 'a list', name);
    (value as unknown[]).forEach((item, index) => check(item, `${name}[${index}]`));
  };
}

const text: Check = (value, name) => checkKind(value, 'a string', name);
const number: Check = (value, name) => Number.isFinite(value) || refuse(name, value, 'a number');
const share = decimal(1, 0, 1).check;
const fit = oneOf('contain', 'cover', 'stretch', 'repeat').check;

const image: Check = (value, name) =>
  typeof (isObject(value) && 'src' in value ? value.src : value) === 'string' ||
  refuse(name, value, "an image's URL");

function pair(first: Check, second: Check): Check {
  return (value, name) => {
    checkKind(value, 'a list', name);
    first((value as unknown[])[0], `${name}[0]`);
    second((value as unknown[])[1], `${name}[1]`);
  };
}

function paint(value: unknown, name: string) {
  if (typeof value === 'string' && value.includes('gradient(')) {
    refuse(name, value, 'a colour or a gradient object');
  }
  if (!isObject(value)) return text(value, name);
  const spot = pair(number, number);
  const checks: Record<string, Check> = {
    stops: list(pair(decimal(0, 0, 100).check, text)),
    ...('center' in value
      ? { center: spot, radius: decimal(0, 0, 1000).check }
      : { from: spot, to: spot }),
  };
  checkKeys(value, Object.keys(checks), name);
  for (const [key, check] of Object.entries(checks)) {
    check(Reflect.get(value, key), `${name}.${key}`);
  }
}

const shape = fields({
  path: text,
  fill: paint,
  stroke: paint,
  width: number,
  opacity: share,
} satisfies Record<keyof Shape, Check>);

const look = fields({
  fill: text,
  outline: text,
  inset: number,
  radius: decimal(0, 0, Infinity).check,
  joined: flag(false).check,
  shapes: list(shape),
  text,
  color: text,
  textSize: decimal(100, 1, 200).check,
  image,
  fit,
  turns: flag(false).check,
  frames: integer(1, 1, 256).check,
  frameMs: decimal(150, 1, 60_000).check,
  opacity: share,
} satisfies Record<keyof Look, Check>);

function tileLook(value: unknown, name: string) {
  if (typeof value === 'string') return;
  (isObject(value) && 'src' in value ? image : look)(value, name);
}

function tileLooks(value: unknown, name: string) {
  if (value === null) return;
  if (!Array.isArray(value)) return tileLook(value, name);
  if (!value.length) refuse(name, value, 'a look, or a list of at least one');
  list(tileLook)(value, name);
}

/** Only a browser knows the names of all colours. */
const browser: { CSS?: { supports?(property: string, value: string): boolean } } =
  Object(globalThis);

/** Functions such as `var()` pass: what they give depends on the page and the browser. */
function isColor(color: unknown): boolean {
  if (typeof color !== 'string') return false;
  if (color.includes('(') || /^\s*#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})\s*$/i.test(color)) {
    return true;
  }
  return /^\s*[a-z]+\s*$/i.test(color) && browser.CSS?.supports?.('color', color) !== false;
}

const cssColor: Check = (value, name) =>
  !value || isColor(value) || refuse(name, value, 'a CSS colour');

const themeColor: Check = (value, name) =>
  (isObject(value) ? table(['light', 'dark'], cssColor) : cssColor)(value, name);

const background: Check = (value, name) =>
  (isObject(value) && 'image' in value ? fields({ image, fit }) : image)(value, name);

const cells = decimal(1, 0.01, 64).check;

const distance: Check = (value, name) =>
  (Array.isArray(value) ? pair(number, number) : number)(value, name);

const sceneryLayer = fields(
  {
    looks: list(tileLook),
    width: cells,
    height: cells,
    count: decimal(1, 0, 500).check,
    speed: decimal(1, 0.01, 200).check,
    bottom: distance,
    top: distance,
  } satisfies Record<keyof SceneryLayer, Check>,
  ['looks', 'width'],
);

const places = list(
  fields(
    {
      ground: paint,
      layers: list(sceneryLayer),
      waves: integer(2, 1, 1000).check,
      shadows: share,
    } satisfies Record<keyof Place, Check>,
    ['layers'],
  ),
);

const scenery: Check = (value, name) =>
  (Array.isArray(value) ? places : fields({ light: places, dark: places }, ['light', 'dark']))(
    value,
    name,
  );

/** Lets a part of a theme be `null`, as data from a form or a database may have it. */
const orNull =
  (check: Check): Check =>
  (value, name) =>
    value === null || check(value, name);

/** Refuses looks for tiles that a game does not have, and looks that could not be drawn. */
export function checkTiles(name: string, game: Game, tiles: Theme['tiles']): void {
  table(Object.keys(game.tiles), tileLooks)(tiles ?? {}, name);
}

/** Throws an error that names the first part of a theme that is wrong. */
export function checkTheme(game: Game, theme: Theme = {}): void {
  const parts = {
    colors: orNull(table(COLOR_NAMES, themeColor)),
    font: orNull(text),
    style: oneOf('art', 'text', 'squares', 'blocks', 'wire').check,
    tiles: orNull(table(Object.keys(game.tiles), tileLooks)),
    background: orNull(background),
    scenery: orNull(scenery),
    logo: orNull(image),
    sounds: orNull(table(game.events ?? [], text)),
  };
  // Each game checks its own part, since it alone knows its tiles.
  const games: Check = (value, name) => {
    checkKind(value, 'an object', name);
    fields(parts)(Reflect.get(value as object, game.id) ?? {}, `${name}.${game.id}`);
  };
  fields({ games: orNull(games), ...parts } satisfies Record<keyof Theme, Check>)(theme, 'theme');
}
