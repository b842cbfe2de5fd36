import type { Direction, Point } from '../../core/directions.js';
import type { ContextOf } from '../../core/game.js';
import type { Snapshot } from '../../core/grid.js';
import type { DoodleOptions } from './options.js';

const likePen = { like: 'pen' } as const;
const likeInk = { like: 'ink' } as const;

export const tiles = {
  pen: '@',
  pen2: likePen,
  pen3: likePen,
  pen4: likePen,
  pen5: likePen,
  liftedPen: likePen,
  liftedPen2: likePen,
  liftedPen3: likePen,
  liftedPen4: likePen,
  liftedPen5: likePen,
  eraser: likePen,
  liftedEraser: likePen,
  ink: 'o',
  ink2: likeInk,
  ink3: likeInk,
  ink4: likeInk,
  ink5: likeInk,
} as const;

/** One tile a colour, in the order that the `color` action takes them. */
export const INKS = ['ink', 'ink2', 'ink3', 'ink4', 'ink5'] as const;

/** The pen's tile, down and lifted, for each ink and for the eraser. */
export const PENS = {
  ink: { down: 'pen', lifted: 'liftedPen' },
  ink2: { down: 'pen2', lifted: 'liftedPen2' },
  ink3: { down: 'pen3', lifted: 'liftedPen3' },
  ink4: { down: 'pen4', lifted: 'liftedPen4' },
  ink5: { down: 'pen5', lifted: 'liftedPen5' },
  eraser: { down: 'eraser', lifted: 'liftedEraser' },
} as const;

export const events = ['lift', 'lower', 'color', 'clear', 'eraser', 'undo', 'redo'] as const;

/** The picture between two strokes, and where the pen stood. */
export interface Stage extends Point {
  readonly cells: Snapshot;
}

/** The pen. What it has drawn is in the grid. */
export interface Pen {
  x: number;
  y: number;
  heading: Direction;
  lifted: boolean;
  ink: (typeof INKS)[number];
  erasing: boolean;
  /** Whether it stands still until it is steered, as after a finger has drawn or after an undo. */
  parked: boolean;
  /** Whether a person has steered it, or drawn by hand. Until then, all ink is the pen's own. */
  guided: boolean;
  /** Whether its next mark belongs to the same stroke as its last. */
  inStroke: boolean;
  /** What `undo` and `redo` lead to, the nearest last. Frames share these lists: replace, never edit. */
  past: readonly Stage[];
  future: readonly Stage[];
}

/** The types of the doodle, as in `Frame<DoodleKinds>`. */
export interface DoodleKinds {
  options: DoodleOptions;
  state: Pen;
  action: Direction | 'pen' | 'color' | 'clear' | 'wait' | 'eraser' | 'undo' | 'redo';
  tile: keyof typeof tiles;
  event: (typeof events)[number];
  preset: never;
}

export type DoodleContext = ContextOf<DoodleKinds>;
