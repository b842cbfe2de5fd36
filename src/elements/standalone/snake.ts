import '../tags/snake.js';

export * from '../../engine/games/snake/levels.js';
export { snakePilot } from '../../engine/games/snake/pilot/snakePilot.js';
export { snakeView } from '../../engine/games/snake/view.js';
export * from './everyGame.js';
