import type { Game } from 'grid-arcade/engine';
import type { ArgsEnhancer, ArgTypesEnhancer, StrictArgTypes } from 'storybook/internal/types';
import propDocs from 'virtual:prop-docs';
import { exportOf, publicExports } from '../code/exports.js';
import { literal } from '../code/literal.js';
import { choicesFor } from './choices.js';
import { defaultsOf, optionsOf, ruleControl } from './ruleControls.js';
import { groupOf, RULE_GROUPS } from './ruleGroups.js';

type Args = Record<string, unknown>;

/** What the types cannot say about a setting: its control, and what leaving it out means. */
const SETTINGS: Record<string, { control?: object | false; options?: unknown[]; unset: string }> = {
  game: { control: false, unset: 'required' },
  art: { control: false, unset: 'glyphs' },
  replay: { control: { type: 'text' }, unset: 'required' },
  seed: { control: { type: 'text' }, unset: 'a new one each game' },
  renderer: { control: { type: 'inline-radio' }, options: ['canvas', 'dom'], unset: "'canvas'" },
  theme: { unset: "the preset's own" },
  cellSize: { control: { type: 'number', min: 4, max: 128 }, unset: "the preset's own" },
  view: { unset: "'auto', except in classic presets" },
  fullscreen: {
    control: { type: 'inline-radio' },
    options: ['button', 'play', false],
    unset: "'button'",
  },
  speed: { control: { type: 'range', min: 0.1, max: 5, step: 0.1 }, unset: '1' },
  smooth: { unset: 'true, except in classic presets' },
  labels: { unset: 'English' },
  paused: { unset: 'the game decides' },
  screens: { unset: "the kit's own" },
  storage: { unset: 'localStorage' },
  resume: { control: { type: 'text' }, unset: 'none' },
  children: { control: { type: 'text' }, unset: 'none' },
};

/** `<SnakeGame>` plays `snake`; the generic components are told their game. */
export const gameOf = (component: string, args: Args) =>
  (args.game ??
    publicExports.find(({ name }) => `${name}game` === component.toLowerCase())?.value) as Game;

const choiceOf = (choices: Args, value: unknown) =>
  Object.keys(choices).find((name) => literal(choices[name]) === literal(value));

/** The settings that most sites need. They stand above the rules. */
const FIRST = ['preset', 'replay', 'theme', 'labels', 'sound', 'cellSize', 'speed'];

const isCallback = (name: string) => /^on[A-Z]/.test(name);

function categoryOf(name: string) {
  if (FIRST.includes(name)) return undefined;
  return isCallback(name) ? 'Callbacks' : 'More settings';
}

function settingControl(name: string, type: string) {
  // Errors stay with the console, where a test or a developer sees them.
  if (isCallback(name)) return { control: false, action: name === 'onError' ? undefined : name };
  return { control: { type: { boolean: 'boolean', string: 'text' }[type] ?? 'object' } };
}

/** A rule's default, as the table of controls shows it. */
export function defaultCell(value: unknown) {
  const code = literal(value).replace(/^(\d+\.\d{3})\d+$/, '$1…');
  return code.length > 40 ? { summary: '…', detail: code } : { summary: code };
}

function describeProp(game: Game, name: string, component: string, args: Args, defaults: Args) {
  const { type = typeof defaults[name], description = '' } = propDocs[component]![name] ?? {};
  const isRule = name in game.options;
  const { unset = type === 'boolean' ? 'false' : 'none', ...given } = SETTINGS[name] ?? {};
  const presets = Object.keys(game.presets ?? {});
  const choices = choicesFor(game, name);
  const picks = choices && (args[name] === undefined || choiceOf(choices, args[name]));
  const fallback = name === 'preset' ? literal(presets[0]) : unset;
  return {
    name,
    description,
    ...(isRule ? ruleControl(game, name, args[name]) : { ...settingControl(name, type), ...given }),
    ...(name === 'preset' && { control: { type: 'select' }, options: presets }),
    ...(picks && { control: { type: 'select' }, options: Object.keys(choices), mapping: choices }),
    table: {
      category: isRule ? groupOf(game.id, name) : categoryOf(name),
      type: {
        summary: name === 'preset' ? presets.map((each) => literal(each)).join(' | ') : type,
      },
      defaultValue: isRule ? defaultCell(defaults[name]) : { summary: fallback },
    },
  };
}

/**
 * Gives each prop of a story's component its TSDoc, its default and a control. A default is only
 * shown and never set as an arg, because an arg would override the preset.
 */
export const describeProps: ArgTypesEnhancer = ({ component, initialArgs: args, argTypes }) => {
  const name = exportOf(component)?.name;
  const game = name && gameOf(name, args);
  if (!game) return argTypes;
  const own = Object.keys(propDocs[name]!).filter((prop) => prop !== 'preset' || game.presets);
  const rules = own.includes('seed') ? Object.keys(optionsOf(game)) : [];
  const first = FIRST.filter((prop) => own.includes(prop));
  const [common, more, fine] = RULE_GROUPS.map((group) =>
    rules.filter((rule) => groupOf(game.id, rule) === group),
  );
  const others = own.filter((prop) => !rules.includes(prop));
  const settings = others.filter((prop) => !isCallback(prop));
  const props = new Set([first, common!, more!, settings, others, fine!].flat());
  const defaults = defaultsOf(game, args);
  const described = [...props].map((prop) => [
    prop,
    describeProp(game, prop, name, args, defaults),
  ]);
  return Object.fromEntries(described) as StrictArgTypes;
};

/** Shows a story's value by its name in the control that offers it. */
export const nameChoices: ArgsEnhancer = ({ initialArgs, argTypes }) =>
  Object.fromEntries(
    Object.entries(initialArgs).map(([name, value]) => [
      name,
      choiceOf(argTypes[name]?.mapping ?? {}, value) ?? value,
    ]),
  );
