export { doodle } from './doodle.js';
export type { DoodleOptions } from './options.js';
export type { DoodleKinds } from './state.js';
