import type { Frame } from '../engine/core/frame.js';
import type { Game, Kinds, StartOptions } from '../engine/core/game.js';
import { sameValue } from '../engine/core/sameValue.js';
import { createGameStore, type GameStore } from '../engine/store/store.js';

/** A store that renders the same on a server and in the browser: its first game has a fixed seed. */
export function createRenderStore<K extends Kinds>(game: Game<K>, options: StartOptions<K>) {
  return createGameStore(game, options, { firstSeed: 0 });
}

/** About half of all seeds keep a layout, so this many draws all but always find one. */
const MAX_DRAWS = 30;

/**
 * Once mounted, that first game gives way to one with a seed of its own, unless it has moved.
 * `layoutOf` says what of the page follows from a frame. The new game is one that keeps that as the
 * server rendered it, so that nothing jumps.
 */
export function seedFirstGame<K extends Kinds>(
  store: GameStore<K>,
  options: StartOptions<K>,
  layoutOf?: (frame: Frame<K>) => unknown,
) {
  const { frame, phase } = store.getState();
  if (options.seed !== undefined || frame !== store.getInitialState().frame) return;
  if (phase === 'playing') return store.restart();
  const rendered = layoutOf?.(frame);
  for (let draws = 0; draws < MAX_DRAWS; draws++) {
    store.reset();
    if (sameValue(layoutOf?.(store.getState().frame), rendered)) return;
  }
}
