import '../tags/leaderboard.js';
import '../tags/snake.js';
import { playable } from '../../components/games/SnakeGame.js';
import { ship } from './shippedGames.js';

export * from '../../engine/games/snake/levels.js';
export { snakePilot } from '../../engine/games/snake/pilot/snakePilot.js';
export { snakeView } from '../../engine/games/snake/view.js';
export * from './everyGame.js';

ship(playable);
