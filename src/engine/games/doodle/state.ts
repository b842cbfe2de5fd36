import type { Direction } from '../../core/directions.js';
import type { ContextOf } from '../../core/game.js';
import type { DoodleOptions } from './options.js';

export const tiles = {
  pen: '@',
  liftedPen: { like: 'pen' },
  ink: 'o',
  ink2: { like: 'ink' },
  ink3: { like: 'ink' },
  ink4: { like: 'ink' },
  ink5: { like: 'ink' },
} as const;

/** One tile a colour, in the order that the `color` action takes them. */
export const INKS = ['ink', 'ink2', 'ink3', 'ink4', 'ink5'] as const;

export const events = ['lift', 'lower', 'color', 'clear'] as const;

/** The pen. What it has drawn is in the grid. */
export interface Pen {
  x: number;
  y: number;
  heading: Direction;
  lifted: boolean;
  ink: (typeof INKS)[number];
}

/** The types of the doodle, as in `Frame<DoodleKinds>`. */
export interface DoodleKinds {
  options: DoodleOptions;
  state: Pen;
  action: Direction | 'pen' | 'color' | 'clear' | 'wait';
  tile: keyof typeof tiles;
  event: (typeof events)[number];
  preset: never;
}

export type DoodleContext = ContextOf<DoodleKinds>;
