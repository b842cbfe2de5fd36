import { flag, integer, oneOf, type Declared } from '../../core/options.js';
import { group } from './group.js';

/** A pattern of enemy fire. Lengths are in hundredths of a cell, and angles in degrees. */
export interface Attack {
  /** The bullets' tile. An attack of rays shows its lanes first. */
  bullet: 'orb' | 'bolt' | 'ray';
  /** A bullet's width and height. */
  size: number;
  speed: number;
  /** Whether it goes at the plane, or straight down. */
  aimed: boolean;
  /** Bullets a burst. */
  count: number;
  /** The angle between two bullets of a burst. */
  angle: number;
  /** The distance between two bullets of a burst as they set out. */
  spacing: number;
  bursts: number;
  /** Ticks from one burst to the next. */
  gap: number;
  /** The angle by which each burst is turned from the last. */
  twist: number;
}

const fields: Declared<Attack> = {
  bullet: oneOf('orb', 'bolt', 'ray'),
  size: integer(90, 10, 1000),
  speed: integer(15, 2, 10_000),
  aimed: flag(false),
  count: integer(1, 1, 60),
  angle: integer(0, 0, 180),
  spacing: integer(0, 0, 10_000),
  bursts: integer(1, 1, 200),
  gap: integer(8, 1, 600),
  twist: integer(0, -180, 180),
};

const ray = { bullet: 'ray', size: 180, speed: 90, bursts: 36, gap: 1 } as const;

export const attacks = {
  drop: group(fields, { speed: 17 }),
  snipe: group(fields, { bullet: 'bolt', aimed: true, speed: 21 }),
  fork: group(fields, { aimed: true, count: 3, angle: 22 }),
  ring: group(fields, { count: 8, angle: 45, speed: 13 }),
  fan: group(fields, { aimed: true, count: 5, angle: 19, bursts: 2, gap: 28 }),
  volley: group(fields, { bullet: 'bolt', aimed: true, speed: 24, bursts: 5, gap: 11 }),
  nova: group(fields, { count: 18, angle: 20, speed: 13, bursts: 3, gap: 26, twist: 10 }),
  spiral: group(fields, { count: 4, angle: 90, speed: 14, bursts: 18, gap: 7, twist: 17 }),
  ray: group(fields, { ...ray, size: 260 }),
  trident: group(fields, { ...ray, size: 120, count: 3, spacing: 360 }),
};

/** The name of a pattern of enemy fire. */
export type AttackName = keyof typeof attacks;
