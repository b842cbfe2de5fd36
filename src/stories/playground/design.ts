import { DoodleGame, PlaneGame, SnakeGame, type Theme } from 'grid-arcade';
import { doodle, plane, snake, type Game } from 'grid-arcade/engine';
import type { ElementType } from 'react';
import { exportsLike, LANGUAGES } from '../code/exports.js';
import { extended } from '../code/written.js';
import { defaultsOf, optionsOf } from '../storybook/ruleControls.js';
import { branded, type Brand, type Slot } from './brand.js';
import { EMPTY_LEVEL } from './level.js';

interface Offer {
  game: Game;
  View: ElementType;
  /** The rules that the form shows before "More rules". */
  main: string[];
  /** The tiles that can be a brand's images. */
  tiles: Slot[];
}

/** The games on offer. */
export const GAMES = {
  Snake: {
    game: snake as Game,
    View: SnakeGame,
    main: ['columns', 'rows', 'tickMs', 'foods', 'goal', 'timeLimit', 'edges', 'players'],
    tiles: ['food', 'head'],
  } as Offer,
  Plane: {
    game: plane as Game,
    View: PlaneGame,
    main: ['columns', 'rows', 'difficulty', 'lives', 'trigger', 'weapon'],
    tiles: ['plane', 'enemy'],
  } as Offer,
  Doodle: {
    game: doodle as Game,
    View: DoodleGame,
    main: ['columns', 'rows', 'tickMs'],
    tiles: ['pen', 'ink'],
  } as Offer,
};

/** The built-in themes by name. */
export const THEMES = exportsLike(/Theme$/) as Record<string, Theme>;

/** The levels to start from, by name. */
export const LEVELS: Record<string, string> = {
  'paint your own': EMPTY_LEVEL,
  ...Object.fromEntries(
    Object.entries(exportsLike(/Level$/)).map(([name, level]) => [
      name.replace('Level', ''),
      level as string,
    ]),
  ),
};

/** A game's preset, and the rules that a visitor has set. */
export type Rules = { preset?: string } & Record<string, unknown>;

/** All that a visitor has chosen, as JSON. What belongs to another game or level waits for its turn. */
export interface Design {
  name: keyof typeof GAMES;
  theme?: string;
  language?: string;
  renderer?: string;
  fit?: boolean;
  sound?: boolean;
  /** One of `LEVELS`. */
  level?: string;
  /** The text of each of `LEVELS` that has been changed. */
  painted: Record<string, string | undefined>;
  rules: Partial<Record<keyof typeof GAMES, Rules>>;
  brand: Brand;
}

/** Where a visitor begins. */
export const BLANK: Design = { name: 'Snake', painted: {}, rules: {}, brand: { images: {} } };

/** The rules of a game that are a number or a choice. */
export const editableRules = (game: Game): string[] =>
  Object.entries(optionsOf(game)).flatMap(([rule, { choices, max }]) =>
    choices || max ? rule : [],
  );

/** The text of the level that is played, if there is one. */
export const levelOf = ({ name, level, painted }: Design): string | undefined =>
  name === 'Snake' && level ? (painted[level] ?? LEVELS[level]) : undefined;

/** Whether a level leaves a rule nothing to say. */
export const isSetByLevel = (design: Design, rule: string) =>
  !!levelOf(design) && (rule === 'columns' || rule === 'rows');

/** The value of each rule that a design leaves alone. */
export const defaultsIn = (design: Design) =>
  defaultsOf(GAMES[design.name].game, {
    preset: design.rules[design.name]?.preset,
    level: levelOf(design),
  });

/** The rules of a design, without those that would change nothing. */
export function rulesOf(design: Design): Rules {
  const [usual] = Object.keys(GAMES[design.name].game.presets ?? {});
  const defaults: Rules = { ...defaultsIn(design), preset: usual };
  const { preset = usual, ...own } = design.rules[design.name] ?? {};
  const changed = Object.entries({ preset, ...own }).filter(
    ([rule, value]) => value !== defaults[rule] && !isSetByLevel(design, rule),
  );
  return Object.fromEntries(changed);
}

/** The props of a design, but for its level. */
export function propsOf(design: Design) {
  const { name, theme, language, renderer, fit, sound, brand } = design;
  const translation = language ? LANGUAGES[language] : undefined;
  return {
    ...rulesOf(design),
    fit: fit || undefined,
    sound: sound || undefined,
    renderer: renderer === 'canvas' ? undefined : renderer,
    labels: brand.title ? extended(translation, { title: brand.title }) : translation,
    theme: branded(theme ? THEMES[theme] : undefined, brand, GAMES[name].tiles),
  };
}
