import type { Frame } from '../../engine/core/frame.js';
import { secondsLeft } from '../../engine/games/snake/rules.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { NO_TIMERS, timerOf, type Figures } from '../figures.js';

const CLOCK = 'M12 22a9 9 0 1 1 .01 0M12 8v5l3 2M9 1.5h6';
const RULER = 'M1.5 7h21v10h-21zM7 7v4m5-4v5m5-5v4';

function causeOf({ state, options, status }: Frame<SnakeKinds>) {
  const { goal, timeLimit, players } = options;
  if (goal && status.scores.some((score) => score >= goal)) return 'goalReached';
  if (!state.foods.length) return 'boardFull';
  if (timeLimit && !secondsLeft(state)) return 'timeUp';
  return players > 1 && status.outcome === 'draw' ? 'bothCrashed' : undefined;
}

/** What the bar and the end screen show of a snake game. */
export const snakeFigures: Figures<SnakeKinds> = {
  icons: { score: 'food', secondsLeft: { path: CLOCK }, length: { path: RULER } },
  playerIcons: ['head', 'rivalHead'],
  urgent: ['secondsLeft'],
  goal: ({ goal }) => goal,
  timers: ({ state: { bonus }, options, status }) =>
    bonus ? [timerOf('bonus', bonus.ticksLeft, options.bonusTicks, status.tickMs)] : NO_TIMERS,
  cause: causeOf,
};
