export { flyer } from './flyer.js';
export { flyerPilot } from './pilot.js';
export type { FlyerKinds, FlyerOptions } from './state.js';
