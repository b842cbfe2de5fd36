export { match, type MatchKinds } from './match.js';
export { matchPilot } from './pilot.js';
export type { MatchOptions } from './state.js';
