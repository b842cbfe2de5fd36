export { drop } from './drop.js';
export { dropPilot } from './pilot.js';
export type { DropKinds, DropOptions } from './state.js';
