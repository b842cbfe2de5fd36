import { createGameStore, toShareCode } from 'grid-arcade/engine';
import type { Game, Kinds, Pilot, StartOptions } from 'grid-arcade/engine';

/** The share code of a game that a pilot has played for some ticks, to have something to show. */
export function record<K extends Kinds>(
  game: Game<K>,
  options: StartOptions<K>,
  pilot: Pilot<K>,
  ticks: number,
) {
  const store = createGameStore(game, options);
  for (let tick = 0; tick < ticks; tick++) store.step([pilot]);
  return toShareCode(store.getReplay());
}
