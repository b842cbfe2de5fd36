import type { Direction } from '../../core/directions.js';
import type { PlaneOptions, presets } from './options.js';

export const tiles = { plane: '*', bullet: '|', beam: { like: 'bullet' }, enemy: '@' } as const;
export const events = ['fire', 'hit', 'win'] as const;

export interface PlaneState {
  plane: { x: number; y: number };
  enemy: { id: number; x: number; y: number };
  bullet?: { id: number; x: number; y: number };
  beam: boolean;
  held: Record<Direction, number>;
  score: number;
}

/** The types of the plane game, as in `Frame<PlaneKinds>`. */
export interface PlaneKinds {
  options: PlaneOptions;
  state: PlaneState;
  action: Direction | 'fire';
  tile: keyof typeof tiles;
  event: (typeof events)[number];
  preset: keyof typeof presets;
}
