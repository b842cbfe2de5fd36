export { snake } from './snake.js';
export type { SnakeOptions } from './options.js';
export type { SnakeKinds } from './state.js';
