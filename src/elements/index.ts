// Importing this defines the tag of every game, <arcade-leaderboard> and <arcade-dashboard>.
export * from './tags/dashboard.js';
export * from './tags/doodle.js';
export * from './tags/drop.js';
export * from './tags/flyer.js';
export * from './tags/leaderboard.js';
export * from './tags/match.js';
export * from './tags/memory.js';
export * from './tags/merge.js';
export * from './tags/plane.js';
export * from './tags/snake.js';

export * from '../looks/themes/index.js';
export * from '../looks/translations/index.js';
export { addTranslations } from './languages.js';
export type { GameElement, GameElementEvents, GameElementProps } from './types.js';
