export type { Period } from '../engine/contest/protocol.js';
export { createContest, type Contest } from './createContest.js';
export { toNodeListener } from './http/node.js';
export type { EntryRecord, RankedRecord, RewardRecord } from './organiser.js';
export type { ContestLimits, ContestSettings, Reward, RewardRequest } from './settings.js';
export type { SitePlayer } from './settings.js';
