/** The four directions, clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;

/** One of the four directions. */
export type Direction = (typeof DIRECTIONS)[number];

/** A cell, or a position in hundredths of a cell, from the top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** For each direction: its step, its opposite, and its bit in a cell's links. */
export const COMPASS = {
  up: { x: 0, y: -1, opposite: 'down', link: 1 },
  right: { x: 1, y: 0, opposite: 'left', link: 2 },
  down: { x: 0, y: 1, opposite: 'up', link: 4 },
  left: { x: -1, y: 0, opposite: 'right', link: 8 },
} as const;

/** Whether an action is one of the four directions. */
export const isDirection = (action: string): action is Direction => Object.hasOwn(COMPASS, action);
