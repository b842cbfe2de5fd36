import 'grid-arcade/elements';
import { followRoute } from '../../players.js';

/** The snake as a custom element. */
export default function mount(root, { width, ...props }) {
  const game = document.createElement('arcade-snake');
  Object.assign(game, { seed: 7, autoStart: true, pilots: [followRoute], ...props });
  root.style.width = `${width}px`;
  root.append(game);
  return {
    ticks: () => game.getState().frame.tick,
    running: () => game.getState().phase === 'playing',
  };
}
