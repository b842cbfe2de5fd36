export type {
  Consent,
  ContestStats,
  DrawRecord,
  DrawSettings,
} from '../engine/contest/organiser.js';
export type { EntryRecord, PlayerRecord, RankedRecord } from '../engine/contest/organiser.js';
export type { RewardRecord, Winner } from '../engine/contest/organiser.js';
export type { Period } from '../engine/contest/protocol.js';
export { createContest, type Contest } from './createContest.js';
export { toNodeListener } from './http/node.js';
export type { ContestEvent, ContestLimits, ContestSettings, Mail, Reward } from './settings.js';
export type { RewardRequest, SignUpSettings, SitePlayer } from './settings.js';
