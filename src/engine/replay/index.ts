export type { ReplayData } from './record.js';
