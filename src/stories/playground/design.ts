import { DoodleGame, PlaneGame, SnakeGame } from 'grid-arcade';
import { doodle, plane, snake, type Game } from 'grid-arcade/engine';
import type { ElementType } from 'react';
import { exportsLike } from '../code/exports.js';
import { defaultsOf } from '../storybook/ruleControls.js';

/** The games on offer, each with the rules that the form shows before "More rules". */
export const GAMES = {
  Snake: {
    game: snake as Game,
    View: SnakeGame as ElementType,
    main: ['columns', 'rows', 'tickMs', 'foods', 'edges', 'players'],
  },
  Plane: {
    game: plane as Game,
    View: PlaneGame as ElementType,
    main: ['columns', 'rows', 'difficulty', 'lives', 'trigger', 'weapon'],
  },
  Doodle: {
    game: doodle as Game,
    View: DoodleGame as ElementType,
    main: ['columns', 'rows', 'tickMs'],
  },
};

/** The built-in themes by name. */
export const THEMES = exportsLike(/Theme$/);

/** What a visitor has chosen. */
export interface Design {
  name: keyof typeof GAMES;
  preset?: string;
  theme?: string;
  renderer?: string;
  level?: string;
  rules: Record<string, unknown>;
}

/** Whether a level leaves a rule nothing to say. */
export const isSetByLevel = ({ level }: Design, rule: string) =>
  !!level && (rule === 'columns' || rule === 'rows');

/** The props of a design, without those that would change nothing. */
export function propsOf(design: Design): Record<string, unknown> {
  const { name, preset, theme, renderer, level, rules } = design;
  const { game } = GAMES[name];
  const defaults = defaultsOf(game, design);
  const changed = Object.entries(rules).filter(
    ([rule, value]) => value !== defaults[rule] && !isSetByLevel(design, rule),
  );
  return {
    preset: preset === Object.keys(game.presets ?? {})[0] ? undefined : preset,
    ...Object.fromEntries(changed),
    theme: theme && THEMES[theme],
    renderer: renderer === 'canvas' ? undefined : renderer,
    level,
  };
}
