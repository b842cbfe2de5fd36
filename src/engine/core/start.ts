import { Draft } from './draft.js';
import type { Frame } from './frame.js';
import type { Game, Kinds, StartOptions } from './game.js';
import { Grid } from './grid.js';
import { checkFields, integer, MAX_SIDE } from './options.js';
import { stateFromSeed } from './random.js';
import { anyOf, refuse } from './refuse.js';

const MAX_SEED_LENGTH = 256;

/** Every option of a game: what was given, over the preset, over the defaults. Bad ones throw. */
export function resolveOptions<K extends Kinds>(
  game: Game<K>,
  given: StartOptions<K>,
): K['options'] {
  if (!game?.step) refuse('The game', game, 'a game such as snake');
  if (typeof given !== 'object' || !given) refuse('The options', given, 'an object');
  const presets: Record<string, object> = game.presets ?? {};
  const names = Object.keys(presets);
  const { preset = names[0], ...rest } = { ...given, seed: undefined };
  if (preset !== undefined && !names.includes(preset)) {
    refuse('Option preset', preset, anyOf(names));
  }
  const own = Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined));
  const checked = checkFields(game.options, { ...presets[preset!], ...own }, 'Option ');
  const options = game.resolve?.(checked, own as Partial<K['options']>) ?? checked;
  for (const side of ['columns', 'rows'] as const) {
    integer(1, 1, MAX_SIDE).check(options[side], `Option ${side}`);
  }
  return options;
}

/** The first frame of a game. Without a seed it uses 0. Throws an error that names a bad option. */
export function start<K extends Kinds>(
  game: Game<K>,
  given: NoInfer<StartOptions<K>> = {},
): Frame<K> {
  const options = resolveOptions(game, given);
  const { seed = 0 } = given;
  if (typeof seed === 'string' ? seed.length > MAX_SEED_LENGTH : !Number.isSafeInteger(seed)) {
    refuse('Option seed', seed, `an integer or a string of up to ${MAX_SEED_LENGTH} characters`);
  }
  const grid = Grid.empty(options.columns, options.rows, Object.keys(game.tiles) as K['tile'][]);
  const draft = new Draft(game, options, seed, grid.edit(), stateFromSeed(seed), 0);
  draft.state = game.init(draft);
  return draft.seal();
}
