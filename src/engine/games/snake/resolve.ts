import { refuse } from '../../core/refuse.js';
import { MAX_ITEMS } from './level.js';
import type { SnakeOptions } from './options.js';

/** Takes from a level what the user left open: the board's size, and how much lies on it. */
export function resolve(options: SnakeOptions, given: Partial<SnakeOptions>): SnakeOptions {
  const { level } = options;
  if (!level) return options;
  const count = (glyph: string) => level.split(glyph).length - 1;
  const size = { columns: level.indexOf('\n'), rows: count('\n') + 1 };
  for (const side of ['columns', 'rows'] as const) {
    if (given[side] && given[side] !== size[side]) {
      refuse(`Option ${side}`, given[side], `left out, or the level's ${size[side]}`);
    }
  }
  const [foods, poisons] = [count('*'), count('x')];
  const most = Math.max(foods, poisons);
  if (most > MAX_ITEMS) refuse("A level's number of * or x", most, `at most ${MAX_ITEMS}`);
  return {
    ...options,
    ...size,
    fitLength: given.fitLength ?? !given.length,
    foods: given.foods ?? Math.max(foods, options.foods),
    poisons: given.poisons ?? Math.max(poisons, options.poisons),
  };
}
