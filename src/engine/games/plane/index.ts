export { planePilot } from './pilot.js';
export { plane } from './plane.js';
export type { EnemyKind } from './enemies.js';
export type { PlaneOptions } from './options.js';
export type { PlaneKinds } from './state.js';
export type { Squad, Wave } from './waves.js';
