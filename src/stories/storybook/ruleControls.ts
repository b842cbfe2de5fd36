import { start, type Game, type Option } from 'grid-arcade/engine';

/** Where a slider ends, for options whose default says nothing about their useful size. */
const USEFUL: Record<string, { min?: number; max?: number }> = {
  columns: { min: 10, max: 100 },
  rows: { min: 10, max: 100 },
  tickMs: { min: 10 },
  length: { max: 100 },
  goal: { max: 100 },
  'plane.goal': { max: 50_000 },
  'drop.goal': { max: 8000 },
  'flyer.goal': { max: 3000 },
  'match.goal': { max: 8000 },
  moves: { max: 200 },
  timeLimit: { max: 300 },
  repeatFrom: { max: 2 },
};

/** The part of an option's declared range that is fun to try. It takes in every preset and `given`. */
export function sliderOf(game: Game, name: string, given?: unknown) {
  const { default: initial, min = 0, max = 0 } = optionsOf(game)[name]!;
  const presets = Object.values<Record<string, unknown>>(game.presets ?? {});
  const values = [initial, given, ...presets.map((preset) => preset[name])];
  const known = values.filter((value) => typeof value === 'number');
  const useful = USEFUL[`${game.id}.${name}`] ?? USEFUL[name];
  // A small board is fun at every size that it may have.
  if (max < (useful?.max ?? 0)) return { min, max, step: 1 };
  const most = useful?.max ?? Math.ceil(Math.max(10, 4 * (initial as number)));
  return {
    min: Math.max(min, Math.min(useful?.min ?? min, ...known)),
    max: Math.min(max, Math.max(most, ...known)),
    step: 1,
  };
}

/** A game's option declarations by name. */
export const optionsOf = (game: Game) => game.options as Record<string, Option<unknown>>;

/** The value of each option that is left out, under a preset and on a level. */
export function defaultsOf(game: Game, given: { preset?: string; level?: unknown }) {
  const { preset, level } = given;
  const resolve = (options: object) =>
    ({ ...start(game, options).options }) as Record<string, unknown>;
  try {
    return resolve(typeof level === 'string' ? { preset, level } : { preset });
  } catch {
    // The game's own box says what is wrong with the level.
    return resolve({ preset });
  }
}

/** The control that suits an option's declaration. */
export function ruleControl(game: Game, name: string, given: unknown) {
  const { default: initial, choices, min } = optionsOf(game)[name]!;
  if (typeof initial === 'boolean') return { control: { type: 'boolean' } };
  if (choices) return { control: { type: 'inline-radio' }, options: choices };
  if (min !== undefined) return { control: { type: 'range', ...sliderOf(game, name, given) } };
  return { control: { type: typeof initial === 'string' ? 'text' : 'object' } };
}
