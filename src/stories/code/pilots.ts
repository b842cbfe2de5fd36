import { planePilot, snakePilot } from 'grid-arcade/engine';
import { written } from './written.js';

const ofStrength = (strength: 'easy' | 'medium') =>
  written(snakePilot({ strength }), `snakePilot({ strength: '${strength}' })`);

/** The snake's pilot at each strength, ready for "Show code". */
export const snakePilots = {
  easy: ofStrength('easy'),
  medium: ofStrength('medium'),
  hard: written(snakePilot(), 'snakePilot()'),
};

/** The plane's pilot, ready for "Show code". */
export const ace = written(planePilot(), 'planePilot()');
