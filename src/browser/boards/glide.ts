import { COMPASS } from '../../engine/core/directions.js';
import { CELL, type Frame, type Sprite } from '../../engine/core/frame.js';

/** A sprite that moves further than this in one tick has jumped, and does not glide. */
const MAX_GLIDE = 1.5 * CELL;

/** The short way from one value to another on a scale that wraps after `span`. */
const shortest = (distance: number, span: number) => distance - Math.round(distance / span) * span;

/** A place relative to a sprite's new one, in hundredths of a cell, and a number of quarter turns. */
export type Pose = [dx: number, dy: number, turns: number];

/**
 * The ways along which a sprite is seen to glide from its last place, each as start, middle and
 * end. One that jumped or stayed has none. One that crossed a wrapping edge has two: it enters on
 * one side while a twin leaves on the other.
 */
export function waysOf(
  from: Sprite,
  to: Sprite,
  oldTurns: number,
  turns: number,
  { grid }: Frame,
): Pose[][] {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const x = shortest(dx, grid.columns * CELL);
  const y = shortest(dy, grid.rows * CELL);
  if (!(x || y) || Math.abs(x) > MAX_GLIDE || Math.abs(y) > MAX_GLIDE) return [];

  const startTurns = turns - shortest(turns - oldTurns, 4);
  // A head turns and then moves; a tail moves and then turns.
  const ahead = COMPASS[to.facing ?? 'right'];
  const middleTurns = ahead.x * x + ahead.y * y > 0 ? turns : startTurns;
  const wayTo = (endX: number, endY: number): Pose[] => [
    [endX - x, endY - y, startTurns],
    [endX - x / 2, endY - y / 2, middleTurns],
    [endX, endY, turns],
  ];
  return x === dx && y === dy ? [wayTo(0, 0)] : [wayTo(0, 0), wayTo(x - dx, y - dy)];
}
