import { CELL } from '../engine/core/frame.js';
import { start } from '../engine/core/start.js';
import type { ScreenState } from './screen.js';

/** A part of a touch screen that two people share. */
export type Side = 'left' | 'right' | 'top' | 'bottom';

/** How two people share a touch screen. */
export interface Sides {
  /** The side of each of the first two players. */
  sides: [Side, Side];
  /** The line between them crosses this axis, at `border`: a share of the board from 0 to 1. */
  axis: 'x' | 'y';
  border: number;
}

const HALVES: Sides = { sides: ['left', 'right'], axis: 'x', border: 0.5 };

/** Divides the screen midway between where two people start. It is not divided for any other number. */
export function sidesOf({ game, options, status, settings }: ScreenState): Sides | undefined {
  const { art, pilots } = settings;
  if (status.scores.length !== 2 || pilots.some(Boolean) || game.turns) return;
  if (!art.pieceOf) return HALVES;
  const frame = start(game, { ...options, seed: 0 });
  const [first, second] = [art.pieceOf(frame, 0), art.pieceOf(frame, 1)];
  const length = { x: options.columns * CELL, y: options.rows * CELL };
  const gap = (axis: 'x' | 'y') => Math.abs(first[axis] - second[axis]) / length[axis];
  const axis = gap('x') >= gap('y') ? 'x' : 'y';
  const [near, far]: Sides['sides'] = axis === 'x' ? ['left', 'right'] : ['top', 'bottom'];
  return {
    sides: first[axis] <= second[axis] ? [near, far] : [far, near],
    axis,
    border: (first[axis] + second[axis]) / 2 / length[axis],
  };
}
