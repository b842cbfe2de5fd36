import { CELL } from '../../core/frame.js';
import { ONE_BY_ONE } from './campaign.js';
import type { Rules } from './options.js';

const classic = {
  columns: 30,
  rows: 20,
  tickMs: 50,
  growth: 0,
  lives: 0,
  waves: ONE_BY_ONE,
  repeatFrom: 2,
  standing: 0,
  wavePause: 0,
  maxCombo: 1,
  showStats: false,
  planeSize: CELL,
  planeSpeed: CELL,
  startDepth: 50,
  holdTicks: 3,
  dragSpeed: CELL,
  dragLift: 0,
  snap: true,
  trigger: 'press',
  reload: 1,
  maxShots: 1,
  shotSpeed: CELL,
  shotSize: CELL,
} as const;

export const presets = {
  arcade: {},
  console: classic,
  laser: { ...classic, weapon: 'beam' },
} satisfies Record<string, Partial<Rules>>;
