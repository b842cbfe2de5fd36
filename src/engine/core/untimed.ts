import type { BoardOptions, Game } from './game.js';

/** Whether a game has no clock under these options, so that a player may think for any time. */
export const isUntimed = (game: Game, options: BoardOptions): boolean =>
  !!(game.turns || game.untimed?.(options));
