export { snakeArt } from './art.js';
export { SnakeGame, type SnakeGameProps } from './SnakeGame.js';
