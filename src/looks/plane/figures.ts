import type { Frame } from '../../engine/core/frame.js';
import type { Rules } from '../../engine/games/plane/options.js';
import type { PlaneKinds } from '../../engine/games/plane/state.js';
import { HEART, NO_TIMERS, STAR, timerOf, type Figures, type Timer } from '../figures.js';

const FLAG = 'M5 22V3h14l-3 5 3 5H5';

function powerUpsOf({ state: { plane }, options }: Frame<PlaneKinds>): readonly Timer[] {
  const { laser, spread, shield } = plane;
  if (!laser && !spread && !shield) return NO_TIMERS;
  const { tickMs, powerUps } = options as Rules;
  const timers: Timer[] = [];
  if (laser) timers.push(timerOf('laser', laser, powerUps.laserTicks, tickMs));
  if (spread) timers.push(timerOf('spread', spread, powerUps.spreadTicks, tickMs));
  if (shield) timers.push({ tile: 'shield' });
  return timers;
}

/** What the bar and the screens show of a plane game. */
export const planeFigures: Figures<PlaneKinds> = {
  icons: {
    score: STAR,
    lives: HEART,
    wave: { path: FLAG },
  },
  urgent: ['lives', 'combo'],
  meters: ['boss'],
  summary: ['accuracy'],
  neutral: { combo: 1 },
  goal: ({ goal }) => goal ?? 0,
  variant: ({ trigger }) => (trigger === 'auto' ? trigger : undefined),
  timers: powerUpsOf,
  cause: ({ status }) => (status.outcome === 'won' ? 'goalReached' : 'noLives'),
};
