export { plane } from './plane.js';
export type { PlaneOptions } from './options.js';
export type { PlaneKinds } from './state.js';
