import type { Game, StartOptions } from '../engine/core/game.js';
import { decimal, flag, oneOf, type Option } from '../engine/core/options.js';
import { checkKeys, checkKind, refuse, refuseUnknown } from '../engine/core/refuse.js';
import { checkTheme, checkTiles } from '../looks/checkTheme.js';
import type { Art } from '../looks/art.js';
import type { Labels } from '../looks/labels/labels.js';
import { themeFor } from '../looks/looks.js';
import type { Theme } from '../looks/theme.js';
import { checkView } from '../looks/view.js';
import { resultOrError } from './errors.js';
import type { Controls, FullSettings } from './settings.js';

/** What `typeof` may say of a prop's value. */
export type PropType = 'boolean' | 'number' | 'string' | 'object' | 'function';

/** One row of the table of settings. */
export interface Setting {
  types: readonly PropType[];
  /** Throws an error that names the prop, unless its value is allowed in this game. */
  check(value: unknown, name: string, game: Game): unknown;
}

/** The screens that a site can replace. */
export const SCREENS = ['ready', 'paused', 'over', 'won'] as const;

/** A setting of some types. A falsy value, as `on && value` gives, means none. */
const ofType = (...types: PropType[]): Setting => ({
  types,
  check(value, name) {
    if (value && !types.includes(typeof value as PropType)) {
      refuse(name, value, `of type ${types.join(' or ')}`);
    }
  },
});

/** A setting that is declared as a game's option would be. */
const declared = (option: Option<unknown>): Setting => ({
  types: [...new Set((option.choices ?? [option.default]).map((each) => typeof each as PropType))],
  check: option.check,
});

/** A setting that is an object or a list, with a check of what it holds. */
const composite = <Value>(check: (value: Value, name: string, game: Game) => void): Setting => ({
  types: ['object'],
  check: (value, name, game) => check(value as Value, name, game),
});

const callback = ofType('function');
const toggle = ofType('boolean');

const CONTROLS = {
  scope: oneOf('focus', 'page'),
  pad: oneOf<unknown>(false, true, 'touch'),
  stepMode: flag(false),
};

function checkControls(controls: Controls, name: string, game: Game) {
  checkKeys(controls, ['keys', ...Object.keys(CONTROLS)], name);
  for (const [key, option] of Object.entries(CONTROLS)) {
    option.check(controls[key as keyof Controls] ?? option.default, `${name}.${key}`);
  }
  for (const keys of [controls.keys].flat()) {
    checkKeys(keys ?? {}, Object.keys(game.actions), `${name}.keys`);
    for (const [action, codes = []] of Object.entries(keys ?? {})) {
      for (const code of [codes].flat()) {
        // The usual slip is a letter, which would never match.
        if (/^[A-Z]\w+$/.test(code)) continue;
        refuse(`${name}.keys.${action}`, code, 'an event.code such as "KeyW"');
      }
    }
  }
}

function checkLabels(labels: Labels, name: string) {
  checkKind(labels, 'an object', name);
  const { lang, dir = 'ltr' } = labels;
  oneOf('ltr', 'rtl').check(dir, `${name}.dir`);
  if (lang !== undefined && resultOrError(() => Intl.getCanonicalLocales(lang)) instanceof Error) {
    refuse(`${name}.lang`, lang, 'a language tag such as "de" or "pt-BR"');
  }
}

function checkPilots(pilots: unknown, name: string, game: Game) {
  if (!pilots) return;
  if (!Array.isArray(pilots)) refuse(name, pilots, 'a list with one entry a player');
  pilots.forEach((pilot, player) => callback.check(pilot, `${name}[${player}]`, game));
}

/** The props that can change in mid-game. A game's rules are its options, `preset` and `seed`. */
export const SETTINGS: Record<keyof FullSettings, Setting> = {
  renderer: declared(oneOf('canvas', 'dom')),
  theme: composite<Theme>((theme, _, game) => checkTheme(game, theme)),
  art: composite<Art>((art, _, game) => checkTiles('art.tiles', game, art.tiles)),
  cellSize: declared(decimal(1, 0.1, 10_000)),
  view: { types: ['string', 'object'], check: checkView },
  fit: toggle,
  fullscreen: declared(oneOf<unknown>('button', 'play', false)),
  speed: declared(decimal(1, 0.1, 100)),
  smooth: declared(flag(true)),
  sound: toggle,
  labels: composite(checkLabels),
  screens: composite((screens, name) => checkKeys(screens, SCREENS, name)),
  controls: composite(checkControls),
  pilots: composite(checkPilots),
  attract: callback,
  autoStart: toggle,
  paused: toggle,
  getSeed: callback,
  storageKey: ofType('string'),
  storage: ofType('object'),
  autoSave: toggle,
  resume: ofType('string', 'object'),
  contest: ofType('string'),
  playerName: ofType('string'),
  ghost: ofType('string', 'object'),
  challenge: ofType('boolean', 'string'),
  onStart: callback,
  onScore: callback,
  onEvent: callback,
  onGameOver: callback,
  onEntry: callback,
  onReward: callback,
  onPausedChange: callback,
  onError: callback,
};

/** The props that go to the root element, beside those that begin with one of `PREFIXES`. */
export const ATTRIBUTES = [
  'className',
  'style',
  'id',
  'title',
  'lang',
  'dir',
  'hidden',
  'role',
  'tabIndex',
  'inert',
  'slot',
] as const;

const DOM_EVENTS = `Animation AuxClick Before Blur Change Click Composition ContextMenu Copy Cut
  DoubleClick Drag Drop Focus GotPointer Input Invalid Key Load LostPointer Mouse Paste Pointer
  Reset Scroll Select Submit Toggle Touch Transition Wheel`.split(/\s+/);

const PREFIXES = ['aria-', 'data-', ...DOM_EVENTS.map((event) => `on${event}`)];

/** Whether a prop is named as a callback is. */
export const isCallback = (prop: string): boolean => /^on[A-Z]/.test(prop);

/** A component's props, by what they are for. */
export interface SortedProps {
  rules: StartOptions;
  settings: FullSettings;
  attributes: Record<string, unknown>;
  /** Callbacks that nothing will call, such as `onGameEnd`. */
  unknownCallbacks: Record<string, unknown>;
}

function groupOf(name: string, game: Game): keyof SortedProps {
  if (game?.options && Object.hasOwn(game.options, name)) return 'rules';
  const lowerCase = name.toLowerCase();
  if (Object.keys(SETTINGS).some((each) => each.toLowerCase() === lowerCase)) return 'settings';
  if (ATTRIBUTES.some((each) => each === name)) return 'attributes';
  if (PREFIXES.some((prefix) => name.startsWith(prefix))) return 'attributes';
  // What is left is `preset`, `seed`, or a misspelt option, which the game refuses by name.
  return isCallback(name) ? 'unknownCallbacks' : 'rules';
}

/** Sorts props into their groups and fills in the defaults. It refuses nothing: see `checkSettings`. */
export function sortProps(game: Game, props: object): SortedProps {
  const groups: Record<keyof SortedProps, Record<string, unknown>> = {
    rules: {},
    settings: {},
    attributes: {},
    unknownCallbacks: {},
  };
  for (const [name, value] of Object.entries(props)) {
    const group = groupOf(name, game);
    // `null` is a bad rule, but for the rest it means none.
    if (value === undefined || (value === null && group !== 'rules')) continue;
    groups[group][name] = value;
  }
  const given: Partial<FullSettings> = groups.settings;
  const settings: FullSettings = {
    renderer: 'canvas',
    art: {},
    view: given.art?.view ?? 'auto',
    fullscreen: 'button',
    speed: 1,
    smooth: true,
    controls: {},
    ...given,
    // A `game` that is missing is refused by name, once the session is made.
    theme: themeFor(game?.id, given.art ?? {}, given.theme),
    pilots: given.pilots || [],
  };
  return { ...groups, settings };
}

/** Throws an error that names the first setting that is unknown, or has a value that is not allowed. */
export function checkSettings(game: Game, settings: FullSettings): void {
  for (const [name, value] of Object.entries(settings)) {
    if (!Object.hasOwn(SETTINGS, name)) refuseUnknown(name, value, SETTINGS);
    SETTINGS[name as keyof FullSettings].check(value, name, game);
  }
}
