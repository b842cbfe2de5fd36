import type { Stop } from './lifetime.js';
import type { SessionCore } from './session.js';

/** Raises the best score as soon as a person reaches more, whether or not the game is ever finished. */
export function followBest({ store, screen, show }: SessionCore): Stop {
  return store.onTick(({ status }) => {
    const { piloted } = store.getState();
    status.scores.forEach((score, player) => {
      const { best, newBest } = screen.getState();
      if (score <= best || piloted[player]) return;
      show({ best: score, newBest: newBest ?? best > 0 });
    });
  });
}
