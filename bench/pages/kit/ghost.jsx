import { createGameStore, snake } from 'grid-arcade/engine';
import { followRoute } from '../../players.js';
import mountSnake from './snake.jsx';

/** A snake that races a replay of its own route, so many minutes long. */
export default function mount(root, { minutes, width, renderer, ...rules }) {
  const rival = createGameStore(snake, { ...rules, seed: 7 });
  for (let ms = 0; ms < minutes * 60_000; ms += rules.tickMs) rival.step([followRoute]);
  return mountSnake(root, { width, renderer, ghost: rival.getReplay() });
}
