import type { Point } from '../../engine/core/directions.js';
import type { Frame } from '../../engine/core/frame.js';
import { centreOf } from '../../engine/games/snake/cells.js';
import { secondsLeft } from '../../engine/games/snake/rules.js';
import type { SnakeKinds } from '../../engine/games/snake/state.js';
import { snakeView } from '../../engine/games/snake/view.js';
import { CLOCK, HEART, NO_TIMERS, timerOf, type Figures, type Line } from '../figures.js';

type SnakeLine = Line<SnakeKinds['tile']>;

const RULER = { path: 'M1.5 7h21v10h-21zM7 7v4m5-4v5m5-5v4' };
const THROUGH = { path: 'M12 2v5m0 10v5M2 12h19m-4-4 4 4-4 4' };
const BOTH_WAYS = { path: 'M3 12h18M7 8l-4 4 4 4m10-8 4 4-4 4' };
const FASTER = { path: 'm5 6 6 6-6 6m8-12 6 6-6 6' };

/** Each rule by which a game differs from plain snake. */
function rulesOf({ options, state }: Frame<SnakeKinds>): (SnakeLine | false | 0)[] {
  const { timeLimit, peaceful, edges, reversible, poisons, shrink, speedUp } = options;
  return [
    timeLimit && { label: 'timeLimit', values: { seconds: timeLimit }, icon: CLOCK },
    peaceful && { label: 'peacefulRule', icon: HEART },
    edges === 'wrap' && { label: 'wrapRule', icon: THROUGH },
    reversible && { label: 'reverseRule', icon: BOTH_WAYS },
    (poisons || state.poisons) && shrink && { label: 'poisonRule', icon: 'poison' },
    state.portals.length && { label: 'portalRule', icon: 'portal' },
    options.bonusEvery && { label: 'bonusRule', icon: 'bonus' },
    options.wallEvery && { label: 'wallRule', icon: 'wall' },
    speedUp && { label: 'speedRule', icon: FASTER },
  ];
}

/** What finished one snake. A person who plays alone is told exactly. */
function deathOf(frame: Frame<SnakeKinds>, player: number, you?: number): SnakeLine {
  const isPoisoned = frame.events.some((each) => each.type === 'poison' && each.player === player);
  const icon = isPoisoned ? 'poison' : undefined;
  if (you === undefined) {
    const label = isPoisoned ? 'playerPoisoned' : 'playerCrashed';
    return { label, values: { player: player + 1 }, icon };
  }
  if (player !== you) return { label: isPoisoned ? 'rivalPoisoned' : 'rivalCrashed', icon };
  if (isPoisoned) return { label: 'atePoison', icon };
  const view = snakeView(frame, player);
  const ahead = view.at(view.next(view.heading));
  if (ahead === 'body') return { label: 'bitSelf' };
  return { label: ahead === 'wall' ? 'hitWall' : 'hitRival' };
}

function causeOf(frame: Frame<SnakeKinds>, you?: number) {
  const { state, options, status, events } = frame;
  const [death, other] = events.filter(({ type }) => type === 'die');
  if (death) return other ? 'bothCrashed' : deathOf(frame, death.player!, you);
  if (options.goal && status.scores.some((score) => score >= options.goal)) return 'goalReached';
  if (!state.foods.length) return 'boardFull';
  return options.timeLimit && !secondsLeft(state) ? 'timeUp' : undefined;
}

/** The food that the first player will go for. */
function nearestFood({ state: { snakes, foods } }: Frame<SnakeKinds>): Point[] {
  const { head } = snakes[0]!;
  const distance = ({ x, y }: Point) => Math.abs(x - head.x) + Math.abs(y - head.y);
  const [nearest] = [...foods].sort((a, b) => distance(a) - distance(b));
  return nearest ? [centreOf(nearest)] : [];
}

/** What the bar and the screens show of a snake game. */
export const snakeFigures: Figures<SnakeKinds> = {
  icons: { score: 'food', secondsLeft: CLOCK, length: RULER },
  playerIcons: ['head', 'rivalHead'],
  urgent: ['secondsLeft'],
  goal: ({ goal }) => goal,
  timers: ({ state: { bonus }, options, status }) =>
    bonus ? [timerOf('bonus', bonus.ticksLeft, options.bonusTicks, status.tickMs)] : NO_TIMERS,
  rules: rulesOf,
  cause: causeOf,
  keepClear: nearestFood,
};
