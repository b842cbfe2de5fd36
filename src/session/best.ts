import { createStore, type StoreApi } from 'zustand/vanilla';
import type { GameStore } from '../engine/store/store.js';

/** The highest score that a person has reached under one set of rules. */
export interface Best {
  score: number;
  /** Set once the game on the board has passed it: whether there was an earlier best to beat. */
  isNew?: boolean;
}

/** The best after a person has reached a score. */
export const raiseBest = (best: Best, score: number): Best =>
  score > best.score ? { score, isNew: best.isNew ?? best.score > 0 } : best;

/** Raises a best score as soon as a person reaches more, whether or not the game is ever finished. */
export function followBest(store: GameStore): StoreApi<Best> {
  const best = createStore<Best>(() => ({ score: 0 }));
  store.onLoad(() => best.setState({ isNew: undefined }));
  store.onTick(({ status }) => {
    const { piloted } = store.getState();
    const scores = status.scores.filter((_, player) => !piloted[player]);
    best.setState(raiseBest(best.getState(), Math.max(0, ...scores)));
  });
  return best;
}
