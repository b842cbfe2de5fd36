import { snakeArt } from '../../browser/snake/art.js';
import { snake } from '../../engine/games/snake/snake.js';
import '../tags/leaderboard.js';
import '../tags/snake.js';
import { ship } from './shippedGames.js';

export * from '../../engine/games/snake/levels.js';
export { snakePilot } from '../../engine/games/snake/pilot/snakePilot.js';
export { snakeView } from '../../engine/games/snake/view.js';
export * from './everyGame.js';

ship(snake, snakeArt);
