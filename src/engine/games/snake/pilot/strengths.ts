import { HORIZON } from './survey.js';

/** How well a pilot plays. The first three say how many cells a search may visit. */
export interface Skill {
  /** To find food. */
  sight: number;
  /** To find a way out. */
  caution: number;
  /** To see where a rival could go. */
  foresight: number;
  /** On how many ticks in a hundred it misses its turn, if the way ahead is open. */
  lapses: number;
  /** Whether it drives by the streets where they are clear, and so cannot lose. */
  knowsStreets: boolean;
}

export const strengths = {
  hard: { sight: HORIZON, caution: 2048, foresight: 1024, lapses: 0, knowsStreets: true },
  medium: { sight: 200, caution: 48, foresight: 3, lapses: 8, knowsStreets: false },
  easy: { sight: 12, caution: 2, foresight: 0, lapses: 25, knowsStreets: false },
} satisfies Record<string, Skill>;
