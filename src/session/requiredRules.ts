import type { BoardOptions, Game, StartOptions } from '../engine/core/game.js';
import { withFormer } from '../engine/core/options.js';
import { resolveOptions } from '../engine/core/start.js';

/** What a recorded game must have been played by, to be continued or raced here. */
export interface RequiredRules {
  /** The site's rules, with the seed if it gives one. */
  rules: StartOptions;
  /** The board's size follows the room, so a game keeps the size that it began with. */
  isFitted: boolean;
}

/** A fitted board has about as many cells as its rules give it. One far larger would make high scores easy. */
const MOST_GROWTH = 3;

/** The options that a recorded game must have: the site's, with its own size if the board is fitted. */
export function requiredOptions(required: RequiredRules, game: Game, recorded: BoardOptions) {
  const { columns, rows } = recorded;
  const rules = withFormer(game.options, required.rules, recorded);
  const unfitted = resolveOptions(game, rules);
  const couldFit =
    required.isFitted && columns * rows <= MOST_GROWTH * unfitted.columns * unfitted.rows;
  return couldFit ? resolveOptions(game, { ...rules, columns, rows }) : unfitted;
}
