export { merge, type MergeKinds } from './merge.js';
export { mergePilot } from './pilot.js';
