import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import { createGameStore, type GameStore } from '../engine/store/store.js';

/** A store that renders the same on a server and in the browser: its first game has a fixed seed. */
export function createRenderStore<K extends Kinds>(game: Game<K>, options: StartOptions<K>) {
  return createGameStore(game, options, { firstSeed: 0 });
}

/** Once mounted, that first game gives way to one with a seed of its own, unless it has moved. */
export function seedFirstGame<K extends Kinds>(store: GameStore<K>, options: StartOptions<K>) {
  const { frame, phase } = store.getState();
  if (options.seed !== undefined || frame !== store.getInitialState().frame) return;
  if (phase === 'playing') store.restart();
  else store.reset();
}
