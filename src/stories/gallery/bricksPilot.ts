import type { KindsOf, Pilot } from 'grid-arcade/engine';
import type { bricks } from '../own-games/bricks.js';

/** Serves, and keeps the paddle under the ball: a little to one side, so that it leaves at a slant. */
export const bricksPilot: Pilot<KindsOf<typeof bricks>> = ({ state: { balls, paddle, rally } }) => {
  if (!balls[0]) return { pressed: ['serve'] };
  const gap = balls[0].x - paddle.x + (rally % 2 ? 70 : -70);
  return { held: Math.abs(gap) < 40 ? [] : [gap < 0 ? 'left' : 'right'] };
};
