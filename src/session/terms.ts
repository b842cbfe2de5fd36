import type { BoardOptions, Game, StartOptions } from '../engine/core/game.js';
import { withFormer } from '../engine/core/options.js';
import { resolveOptions } from '../engine/core/start.js';

/** What a recorded game must have been played by, to be continued or raced here. */
export interface Terms {
  /** The site's rules, with the seed if it gives one. */
  rules: StartOptions;
  /** The board's size follows the room, so a game keeps the size that it began with. */
  isFitted: boolean;
}

/** A fitted board has about as many cells as its rules give it. One far larger would make scores cheap. */
const MOST_GROWTH = 3;

/** Every option that the terms ask of a game that was recorded with these. */
export function optionsUnder(terms: Terms, game: Game, recorded: BoardOptions) {
  const { columns, rows } = recorded;
  const rules = withFormer(game.options, terms.rules, recorded);
  const unfitted = resolveOptions(game, rules);
  const couldFit =
    terms.isFitted && columns * rows <= MOST_GROWTH * unfitted.columns * unfitted.rows;
  return couldFit ? resolveOptions(game, { ...rules, columns, rows }) : unfitted;
}
