export { snake } from './snake.js';
export * from './levels.js';
export type { SnakeOptions } from './options.js';
export type { Snake, SnakeKinds, SnakeState } from './state.js';
export { snakePilot, type SnakePilotOptions } from './pilot/snakePilot.js';
export { snakeView, type SnakeCell, type SnakeView } from './view.js';
