import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameStore } from '../engine/store/store.js';

/** The highest score that a person has reached under one set of rules. */
export interface Best {
  score: number;
  /** Set once the game on the board has passed it: whether there was an earlier best to beat. */
  isNew?: boolean;
}

/** Raises a best score as soon as a person reaches more, whether or not the game is ever finished, unless they can lose it again. */
export function followBest(store: GameStore): StoreApi<Best> {
  const best = createStore<Best>(() => ({ score: 0 }));
  store.onLoad(() => best.setState({ isNew: undefined }));
  store.onTick(({ game, status }) => {
    if (game.losesPoints && !status.outcome) return;
    const { piloted } = store.getState();
    const score = Math.max(0, ...status.scores.filter((_, player) => !piloted[player]));
    const before = best.getState();
    if (score > before.score) best.setState({ score, isNew: before.isNew ?? before.score > 0 });
  });
  return best;
}
