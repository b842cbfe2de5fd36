import { defineGame } from 'grid-arcade/engine';

/** A game that begins from a position: its own first state, with some parts replaced. */
export const withState = (game, parts) =>
  defineGame({ ...game, init: (context) => ({ ...game.init(context), ...parts }) });
