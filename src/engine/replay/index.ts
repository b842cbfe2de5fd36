export type { ReplayLimits } from './limits.js';
export { parseReplay, type ReplaySource } from './parse.js';
export type { ReplayData } from './record.js';
export { resumeReplay } from './resume.js';
export { toShareCode } from './shareCode.js';
export { createTimeline, type Timeline, type TimelineSettings } from './timeline.js';
export { verifyReplay, type Verdict, type VerifySettings } from './verify.js';
