export { snake } from './snake.js';
export * from './levels.js';
export type { SnakeOptions } from './options.js';
export type { Snake, SnakeKinds, SnakeState } from './state.js';
