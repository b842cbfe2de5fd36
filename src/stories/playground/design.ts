import * as kit from 'grid-arcade';
import type { Art, Theme } from 'grid-arcade';
import * as engine from 'grid-arcade/engine';
import type { Game, Pilot } from 'grid-arcade/engine';
import type { ElementType } from 'react';
import { exportsLike, LANGUAGES } from '../code/exports.js';
import { extended } from '../code/written.js';
import { defaultsOf, optionsOf } from '../storybook/ruleControls.js';
import { branded, type Brand, type Slot } from './brand.js';
import { EMPTY_LEVEL } from './level.js';

type Name = 'Snake' | 'Plane' | 'Drop' | 'Flyer' | 'Match' | 'Memory' | 'Merge' | 'Doodle';

interface Offer {
  game: Game;
  art: Art;
  View: ElementType;
  /** The rules that the form shows before "More rules". */
  main: string[];
  /** The tiles that can be a brand's images. */
  tiles: Slot[];
  /** If it has a score: what plays for a campaign's made-up players, and a score worth a reward. */
  contest?: { pilot: () => Pilot; score: number };
}

function offer(name: Name, tiles: Slot[], main: string[], score?: number): Offer {
  const id = name.toLowerCase() as Lowercase<Name>;
  return {
    game: engine[id] as Game,
    art: kit[`${id}Art`] as Art,
    View: kit[`${name}Game`],
    main,
    tiles,
    contest: score ? { pilot: Reflect.get(engine, `${id}Pilot`), score } : undefined,
  };
}

/** The games on offer. */
export const GAMES: Record<Name, Offer> = {
  Snake: offer(
    'Snake',
    ['food', 'head'],
    ['columns', 'rows', 'tickMs', 'foods', 'goal', 'timeLimit', 'edges', 'players'],
    3,
  ),
  Plane: offer(
    'Plane',
    ['plane', 'enemy'],
    ['columns', 'rows', 'difficulty', 'lives', 'trigger', 'weapon'],
    100,
  ),
  Drop: offer('Drop', ['item', 'basket'], ['timeLimit', 'pace', 'bombs', 'goal'], 100),
  Flyer: offer('Flyer', ['item', 'bird'], ['gates', 'gap', 'lives', 'goal'], 3),
  Match: offer('Match', ['item'], ['columns', 'rows', 'kinds', 'timeLimit', 'moves', 'goal'], 200),
  Memory: offer('Memory', ['item'], ['columns', 'rows', 'timeLimit'], 100),
  Merge: offer('Merge', ['item'], ['columns', 'rows', 'goal', 'moves'], 50),
  Doodle: offer('Doodle', ['pen', 'ink'], ['columns', 'rows', 'tickMs']),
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

/** When a leaderboard can start afresh. */
export const PERIODS = ['daily', 'weekly', 'all-time'] as const;

/** The games a day that can be allowed. 0 is no limit. */
export const ATTEMPTS = [3, 5, 10, 0] as const;

/** The most characters in a reward's name. */
export const MAX_REWARD = 40;

/** The highest score that a reward can ask for. */
export const MAX_SCORE = 1_000_000;

/** What a visitor has chosen for a campaign. */
export interface Campaign {
  period?: (typeof PERIODS)[number];
  attempts?: (typeof ATTEMPTS)[number];
  reward?: string;
  /** The score that earns the reward, which differs from game to game. */
  scores?: Partial<Record<Name, number>>;
}

/** All that a visitor has chosen, as JSON. What belongs to another game or level waits for its turn. */
export interface Design {
  name: Name;
  theme?: string;
  language?: string;
  renderer?: string;
  fit?: boolean;
  sound?: boolean;
  /** One of `LEVELS`. */
  level?: string;
  /** The text of each of `LEVELS` that has been changed. */
  painted: Record<string, string | undefined>;
  rules: Partial<Record<Name, Rules>>;
  brand: Brand;
  /** Set while a campaign is switched on. */
  campaign?: Campaign;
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

/** The props of a design that are not rules. */
export function looksOf(design: Design) {
  const { name, theme, language, renderer, fit, sound, brand } = design;
  const translation = language ? LANGUAGES[language] : undefined;
  return {
    fit: fit || undefined,
    sound: sound || undefined,
    renderer: renderer === 'canvas' ? undefined : renderer,
    labels: brand.title ? extended(translation, { title: brand.title }) : translation,
    theme: branded(theme ? THEMES[theme] : undefined, brand, GAMES[name].tiles),
  };
}

/** The props that give a leaderboard a design's colours and language, and its races the title. */
export function leaderboardLooksOf(design: Design) {
  const { title, color, board } = design.brand;
  const { labels, theme } = looksOf({ ...design, brand: { title, color, board, images: {} } });
  return { labels, theme };
}

/** Why a design's images do not suit its game, such as too few for the board. */
export function imageFault(design: Design): string | undefined {
  const { game, art } = GAMES[design.name];
  try {
    art.checkTheme?.(looksOf(design).theme ?? {}, engine.start(game, rulesOf(design)).options);
  } catch (error) {
    return (error as Error).message;
  }
}
